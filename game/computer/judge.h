#pragma once

#include "game/computer/ambition.h"

namespace game {

/// Tells how good a position is for a seat whose turn is about to end. A point is worth 100.
class Judge {
public:
    /// For positions that follow from `table` within a round.
    Judge(const Rules& rules, const Table& table);

    int value(const Table& table, SeatIndex seat) const;

private:
    int strength(const Table& table, const Unit& unit) const;
    int exposure(const Table& table, SeatIndex seat) const;

    Rules m_rules;
    std::unique_ptr<Ambition> m_ambition;
    /// Where structures stood when the turn began.
    Squares m_obstacles;
};

} // namespace game
