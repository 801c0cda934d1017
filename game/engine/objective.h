#pragma once

// All that depends on how a game is won. The rest of the rules, and the computer players, ask here.

#include "game/engine/scene.h"

namespace game::objective {

/// Fills in the target and the last round of a new game.
void setGoal(const Rules& rules, Table& table);

/// The squares that are worth walking to.
const Squares& prizes(const Rules& rules);

/// A unit has lost its last health to that seat.
void knockOut(Scene& scene, UnitIndex unit, SeatIndex by);

/// What scoreTurn() would give that seat.
int pendingPoints(const Rules& rules, const Table& table, SeatIndex seat);
void scoreTurn(Scene& scene);

/// Between turns: the ending, if the game is over.
std::optional<Ending> verdict(const Table& table, int nextRound);

} // namespace game::objective
