#include "game/storm.h"

namespace game {

int distanceFromEye(const Map& map, Square square)
{
    int nearest = distance(square, map.eye.at(0));
    for (const Square eye : map.eye)
        nearest = std::min(nearest, distance(square, eye));
    return nearest;
}

int calmIn(const Rules& rules, int round)
{
    int widest = 0;
    for (const Square square : rules.map.squares())
        widest = std::max(widest, distanceFromEye(rules.map, square));
    const Numbers& numbers = rules.content.numbers;
    const int closings = numbers.stormUntil - numbers.stormFrom + 1;
    return widest * std::clamp(numbers.stormUntil - round, 0, closings) / closings;
}

bool inStorm(const Map& map, const Table& table, Square square)
{
    return table.stakes && table.stakes->calm && distanceFromEye(map, square) > *table.stakes->calm;
}

Squares stormSquares(const Map& map, const Table& table)
{
    Squares squares = map.squares();
    std::erase_if(squares, [&](Square square) { return !inStorm(map, table, square); });
    return squares;
}

} // namespace game
