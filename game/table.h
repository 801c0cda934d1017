#pragma once

#include "game/pieces.h"

namespace game {

/// Score: a team reached the target. Rounds: the last round ended. Alone: all others left.
/// Abandoned: nobody played on. Standing: every other team is down for good.
SPELLPOST_ENUM(EndReason, Score, Rounds, Alone, Abandoned, Standing)

struct Ending {
    EndReason reason = EndReason::Score;
    /// One team has won, or several have drawn.
    std::vector<int> teams;
    SPELLPOST_FIELDS(reason, teams)

    bool operator==(const Ending&) const = default;
};

struct Flow {
    Objective objective = Objective::Shrines;
    std::vector<SeatIndex> order;
    /// Whose turn it is, or was when the game ended.
    SeatIndex active;
    /// The number of turns played. Leaving is not a turn.
    int turn = 0;
    int round = 1;
    int lastRound = 0;
    /// The team score that wins, or 0 if the objective keeps no score.
    int target = 0;
    std::optional<Ending> ending;
    SPELLPOST_SPARSE_FIELDS(objective, order, active, turn, round, lastRound, target, ending)

    bool operator==(const Flow&) const = default;
};

/// TakenOver: the player left, and a computer plays on for the team. Gone: the heroes left too.
SPELLPOST_ENUM(Presence, Playing, TakenOver, Gone)

/// What everyone knows about a seat.
struct Player {
    int team = 0;
    Presence presence = Presence::Playing;
    int mana = 0;
    int score = 0;
    int handSize = 0;
    int deckSize = 0;
    Cards discard;
    SPELLPOST_SPARSE_FIELDS(team, presence, mana, score, handSize, deckSize, discard)

    bool operator==(const Player&) const = default;
};

/// What the objective has put on the map. Its fixed pieces are in Map.
struct Stakes {
    /// The storm covers every square further than this from its eye.
    std::optional<int> calm;
    /// The letters that nobody carries.
    Squares letters;
    SPELLPOST_SPARSE_FIELDS(calm, letters)

    bool operator==(const Stakes&) const = default;
};

/// The open part of a game, which State and View share. Each member is one sync category, but
/// `stakes` belongs to `world`.
struct Table {
    Flow flow;
    /// By SeatIndex.
    std::vector<Player> players;
    /// What lies on the map. The terrain itself never changes, and is in Map.
    std::vector<Ground> world;
    /// By UnitIndex: each seat's mage, then its guardians. Units are never added or removed.
    std::vector<Unit> units;
    std::vector<Structure> structures;
    /// Nothing in a game of Shrines.
    std::optional<Stakes> stakes;

    const Player& player(SeatIndex seat) const { return players.at(seat.value); }
    Player& player(SeatIndex seat) { return players.at(seat.value); }
    const Unit& unit(UnitIndex index) const { return units.at(index.value); }
    Unit& unit(UnitIndex index) { return units.at(index.value); }

    /// Nothing once the game is over.
    std::optional<SeatIndex> activeSeat() const;
    /// Nothing while the seat can still win. A player who left has lost, whatever the team does.
    std::optional<Outcome> outcome(SeatIndex seat) const;
    /// Whether the seat gets no more turns: it is gone, or all its heroes are down for good.
    bool isOut(SeatIndex seat) const;
    /// Those with a seat that is not out, in the order of their first such seat.
    std::vector<int> teamsInPlay() const;
    int teamScore(int team) const;
    bool allied(SeatIndex one, SeatIndex other) const
    {
        return player(one).team == player(other).team;
    }

    std::optional<UnitIndex> unitAt(Square square) const;
    const Structure* structureAt(Square square) const;
    const Ground* groundAt(Square square) const;
    bool hasLetterAt(Square square) const;

    bool operator==(const Table&) const = default;
};

/// A seat's units, the mage first.
inline std::array<UnitIndex, partySize> unitsOf(SeatIndex seat)
{
    const int mage = seat.value * partySize;
    return {{{mage}, {mage + 1}, {mage + 2}}};
}

} // namespace game
