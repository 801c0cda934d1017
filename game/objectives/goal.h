#pragma once

#include "game/engine/scene.h"

namespace game {

/// All that depends on how a game is won. The rest of the rules ask here, and each objective
/// overrides what it needs.
class Goal {
public:
    virtual ~Goal() = default;

    /// Sets the target and the stakes of a new game.
    virtual void setUp(const Rules& rules, Table& table) const = 0;

    /// The turn has begun, and its seat's heroes are where they will start it.
    virtual void openTurn(Scene&) const { }
    virtual void closeTurn(Scene&) const { }
    /// A unit has come to a square, and survived it.
    virtual void arrive(Scene&, UnitIndex) const { }
    /// A unit is about to leave its square other than on foot.
    virtual void dislodge(Scene&, UnitIndex) const { }
    /// A unit has lost its last health to that seat. By default it returns to sender.
    virtual void knockOut(Scene& scene, UnitIndex unit, SeatIndex by) const;

    /// If so, a revived hero's health is taken from the caster, and the fallen's cards leave play.
    virtual bool leavesFallenDown() const { return false; }
    /// Whether the objective needs the square kept clear of structures.
    virtual bool reserves(const Map&, const Table&, Square) const { return false; }
    /// What closeTurn() would score for that seat.
    virtual int pendingPoints(const Rules&, const Table&, SeatIndex) const { return 0; }
    /// Decides between teams with equal scores after the last round: the highest wins.
    virtual int tieBreak(const Table&, int /*team*/) const { return 0; }
};

const Goal& goalOf(const Table& table);

/// One in each file beside this one.
const Goal& shrines();
const Goal& lastStand();
const Goal& specialDelivery();

/// The seats of the largest team, less one.
int mostAllies(const Table& table);

/// What a seat gets of a bonus that makes up for playing late: the first none, and the last all.
int lateShare(const Flow& flow, SeatIndex seat, int bonus);

/// Between turns: the ending, if the game is over.
std::optional<Ending> verdict(const Table& table, int nextRound);

} // namespace game
