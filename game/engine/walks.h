#pragma once

#include "game/rules.h"

namespace game {

/// A letter slows its carrier.
int moveOf(const Rules& rules, const Unit& unit);

/// The cheapest walks that a unit's move allows. Allies can be passed and foes cannot; forest
/// costs double; a foe's fire or snare ends the walk.
class Walks {
public:
    Walks(const Rules& rules, const Table& table, const Unit& unit);

    /// The free squares on which a walk can end.
    const Squares& ends() const { return m_ends; }
    /// From the unit's square to one of ends().
    Squares pathTo(Square end) const;

private:
    struct Visit {
        Square at;
        int cost = 0;
        /// The place in m_visits of the square before.
        std::size_t from = 0;
    };

    std::vector<Visit> m_visits;
    Squares m_ends;
};

} // namespace game
