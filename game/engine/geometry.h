#pragma once

#include "game/rules.h"

namespace game {

/// The square on which a unit starts, and to which it returns.
Square homeOf(const Map& map, UnitIndex unit);

/// Whether a hero could be put there.
bool isFree(const Map& map, const Table& table, Square square);

/// The free square nearest to `wanted` that would not harm the unit, if there is one.
std::optional<Square> nearestRefuge(const Map& map, const Table& table, const Unit& unit,
                                    Square wanted);

/// Whether a structure could be: shrines, letters and post boxes are kept clear.
bool isBuildable(const Map& map, const Table& table, Square square);

/// Walls and structures between the two block it, and heroes do not. It is the same both ways.
bool inSight(const Map& map, const Table& table, Square from, Square to);

/// The squares of the map within `range` of `centre`, row by row.
Squares squaresWithin(const Map& map, Square centre, int range);

/// The squares of an area, without walls and sky.
Squares squaresOf(const Map& map, Area area, Square caster, Square target);

bool meets(const Rules& rules, const Table& table, const Unit& unit, Condition condition);

/// A fire or a snare there that would halt and hurt the unit, or null.
const Ground* hazardAt(const Table& table, const Unit& unit, Square square);

} // namespace game
