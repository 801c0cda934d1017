#pragma once

// Where the storm of Last stand is, and will be.

#include "game/rules.h"

namespace game {

/// The steps from the nearest square of the eye, as the crow flies. The map must have an eye.
int distanceFromEye(const Map& map, Square square);

/// What Stakes::calm is in that round.
int calmIn(const Rules& rules, int round);

/// False in a game without a storm.
bool inStorm(const Map& map, const Table& table, Square square);

/// Row by row.
Squares stormSquares(const Map& map, const Table& table);

} // namespace game
