#include "game/engine/walks.h"

#include "game/engine/geometry.h"

#include <bitset>

namespace game {
namespace {

constexpr std::size_t usualReach = 48;

bool canEnter(const Map& map, const Table& table, const Unit& unit, bool flies, Square square)
{
    if (table.structureAt(square))
        return false;
    if (flies)
        return walkable(map.at(square)) || map.at(square) == Terrain::Water;
    const auto other = table.unitAt(square);
    if (!other)
        return walkable(map.at(square));
    return walkable(map.at(square)) && table.allied(table.unit(*other).seat, unit.seat);
}

} // namespace

int moveOf(const Rules& rules, const Unit& unit)
{
    const int move = rules.hero(unit).move;
    return unit.carrying ? std::min(move, rules.content.numbers.carrierMove) : move;
}

Walks::Walks(const Rules& rules, const Table& table, const Unit& unit)
{
    const Map& map = rules.map;
    const int move = moveOf(rules, unit);
    const bool flies = rules.hero(unit).has(Trait::Fly) && !unit.carrying;
    std::bitset<Map::maxSide * Map::maxSide> seen;
    seen.set(map.offset(unit.at));
    m_visits.reserve(usualReach);
    m_ends.reserve(usualReach);
    m_visits.push_back({unit.at});

    // A square costs the same from every side, so the first way found in order of cost is best.
    for (int spent = 0; spent < move; ++spent) {
        for (std::size_t index = 0; index < m_visits.size(); ++index) {
            const Visit from = m_visits[index];
            if (from.cost != spent || (index > 0 && !flies && hazardAt(table, unit, from.at)))
                continue;
            for (const Square step : steps) {
                const Square next = from.at + step;
                if (!map.contains(next) || seen[map.offset(next)])
                    continue;
                seen.set(map.offset(next));
                const int cost = spent + (map.at(next) == Terrain::Forest && !flies ? 2 : 1);
                if (cost > move || !canEnter(map, table, unit, flies, next))
                    continue;
                m_visits.push_back({next, cost, index});
                if (isFree(map, table, next))
                    m_ends.push_back(next);
            }
        }
    }
}

Squares Walks::pathTo(Square end) const
{
    std::size_t index = std::ranges::find(m_visits, end, &Visit::at) - m_visits.begin();
    Squares path;
    path.reserve(m_visits[index].cost + 1);
    for (; index > 0; index = m_visits[index].from)
        path.push_back(m_visits[index].at);
    path.push_back(m_visits.front().at);
    std::ranges::reverse(path);
    return path;
}

} // namespace game
