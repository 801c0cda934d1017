#include "game/map.h"

namespace game {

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

} // namespace game
