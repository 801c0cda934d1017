#include "game/engine/geometry.h"

#include "game/objectives/goal.h"

namespace game {
namespace {

/// The whole numbers nearest to a fraction: two when it lies halfway, else the same one twice.
std::pair<int, int> nearest(int numerator, int denominator)
{
    const int sign = numerator < 0 ? -1 : 1;
    const int twice = 2 * std::abs(numerator) + denominator;
    return {sign * ((twice - 1) / (2 * denominator)), sign * (twice / (2 * denominator))};
}

Squares shapeOf(const Map& map, Area area, Square caster, Square target)
{
    const Square ahead = direction(caster, target);
    const Square across{ahead.y, ahead.x};
    switch (area) {
    case Area::Single:
        return {target};
    case Area::Around:
        return {target + ahead, target - across, target + across, target - ahead};
    case Area::Burst:
        return {target, target + ahead, target - across, target + across, target - ahead};
    case Area::Wide:
        return squaresWithin(map, target, 2);
    case Area::Row:
        return {target - across, target, target + across};
    case Area::Behind:
        return {target + ahead};
    case Area::Caster:
        return {caster};
    case Area::Line:
        break;
    }
    Squares line(distance(caster, target));
    for (Square& square : line)
        square = caster = caster + ahead;
    return line;
}

bool isSolid(const Map& map, const Table& table, Square square)
{
    return map.at(square) == Terrain::Wall || table.structureAt(square);
}

} // namespace

Square homeOf(const Map& map, UnitIndex unit)
{
    return map.starts.at(unit.value / partySize).at(unit.value % partySize);
}

bool isFree(const Map& map, const Table& table, Square square)
{
    return walkable(map.at(square)) && !table.unitAt(square) && !table.structureAt(square);
}

std::optional<Square> nearestRefuge(const Map& map, const Table& table, const Unit& unit,
                                    Square wanted)
{
    for (int range = 0; range < map.width + map.height; ++range) {
        for (const Square square : squaresWithin(map, wanted, range)) {
            if (isFree(map, table, square) && !hazardAt(table, unit, square))
                return square;
        }
    }
    return std::nullopt;
}

bool isBuildable(const Map& map, const Table& table, Square square)
{
    return isFree(map, table, square) && map.at(square) != Terrain::Shrine
        && !goalOf(table).reserves(map, table, square);
}

bool inSight(const Map& map, const Table& table, Square from, Square to)
{
    const auto blocks = [&](Square square) { return isSolid(map, table, square); };
    const Square gap = to - from;
    const int length = std::max(std::abs(gap.x), std::abs(gap.y));
    for (int along = 1; along < length; ++along) {
        const auto x = nearest(gap.x * along, length);
        const auto y = nearest(gap.y * along, length);
        // A line that runs between two squares needs only one of them clear.
        if (blocks(from + Square{x.first, y.first}) && blocks(from + Square{x.second, y.second}))
            return false;
    }
    return true;
}

Squares squaresWithin(const Map& map, Square centre, int range)
{
    Squares squares;
    squares.reserve(2 * range * (range + 1) + 1);
    for (int y = centre.y - range; y <= centre.y + range; ++y) {
        const int rest = range - std::abs(y - centre.y);
        for (int x = centre.x - rest; x <= centre.x + rest; ++x) {
            if (map.at({x, y}) != Terrain::Void)
                squares.push_back({x, y});
        }
    }
    return squares;
}

Squares squaresOf(const Map& map, Area area, Square caster, Square target)
{
    Squares squares = shapeOf(map, area, caster, target);
    std::erase_if(squares, [&](Square square) {
        return map.at(square) == Terrain::Void || map.at(square) == Terrain::Wall;
    });
    return squares;
}

bool meets(const Rules& rules, const Table& table, const Unit& unit, Condition condition)
{
    switch (condition) {
    case Condition::Always:
        return true;
    case Condition::Rooted:
        return unit.rooted;
    case Condition::Wounded:
        return 2 * unit.health <= rules.hero(unit).health;
    case Condition::Cornered:
        return std::ranges::any_of(
            steps, [&](Square step) { return isSolid(rules.map, table, unit.at + step); });
    }
    Q_UNREACHABLE();
}

const Ground* hazardAt(const Table& table, const Unit& unit, Square square)
{
    const Ground* ground = table.groundAt(square);
    const bool harms =
        ground && ground->kind != GroundKind::Omen && !table.allied(ground->owner, unit.seat);
    return harms ? ground : nullptr;
}

} // namespace game
