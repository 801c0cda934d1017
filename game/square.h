#pragma once

#include "base/reflect.h"

#include <compare>
#include <cstdlib>
#include <vector>

namespace game {

/// A place on the board, counted from the top left, or a step between two places.
struct Square {
    int x = 0;
    int y = 0;
    SPELLPOST_FIELDS(x, y)

    auto operator<=>(const Square&) const = default;
    Square operator+(Square step) const { return {x + step.x, y + step.y}; }
    Square operator-(Square step) const { return {x - step.x, y - step.y}; }
};

using Squares = std::vector<Square>;

/// Nothing moves diagonally.
inline constexpr std::array<Square, 4> steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// Every range is counted in steps.
inline int distance(Square from, Square to)
{
    return std::abs(from.x - to.x) + std::abs(from.y - to.y);
}

/// The step that leads most directly towards `to`; on an exact diagonal, the sideways one.
inline Square direction(Square from, Square to)
{
    const Square gap = to - from;
    if (std::abs(gap.x) >= std::abs(gap.y))
        return {gap.x < 0 ? -1 : 1, 0};
    return {0, gap.y < 0 ? -1 : 1};
}

} // namespace game
