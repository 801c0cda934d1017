#include "game/map.h"

namespace game {

bool Map::supports(Objective objective) const
{
    switch (objective) {
    case Objective::Shrines:
        return std::ranges::count(terrain, Terrain::Shrine) > 0;
    case Objective::LastStand:
        return !eye.empty();
    case Objective::SpecialDelivery:
        return !letters.empty();
    }
    Q_UNREACHABLE();
}

Squares Map::squares() const
{
    Squares all;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (at({x, y}) != Terrain::Void)
                all.push_back({x, y});
        }
    }
    return all;
}

std::vector<int> Map::walkingDistances(const Squares& sources) const
{
    std::vector<int> distances(terrain.size(), -1);
    Squares queue = sources;
    for (const Square source : sources)
        distances[offset(source)] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Square from = queue[head];
        for (const Square step : steps) {
            const Square next = from + step;
            if (walkable(at(next)) && distances[offset(next)] < 0) {
                distances[offset(next)] = distances[offset(from)] + 1;
                queue.push_back(next);
            }
        }
    }
    return distances;
}

QString nameOf(Square square)
{
    return QChar('A' + square.x) + QString::number(square.y + 1);
}

} // namespace game
