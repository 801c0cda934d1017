#pragma once

#include "game/rules.h"

namespace game {

/// Tells how good a position is for a seat whose turn is about to end. A point is worth 100.
class Judge {
public:
    explicit Judge(const Rules& rules);

    int value(const Table& table, SeatIndex seat) const;

private:
    int race(const Table& table, SeatIndex seat) const;
    int strength(const Table& table, const Unit& unit) const;
    int stepsToPrize(const Table& table, const Unit& unit) const;
    int exposure(const Table& table, SeatIndex seat) const;

    Rules m_rules;
    /// For each of the objective's prizes, the map's walking distances to it.
    std::vector<std::vector<int>> m_distances;
};

} // namespace game
