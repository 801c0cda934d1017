#pragma once

#include "game/rules.h"

#include <memory>

namespace game {

/// What a computer player wants of the objective, on Judge's scale: a point of health is worth 20,
/// and a shrine's point 100.
class Ambition {
public:
    static constexpr int win = 100'000;

    static std::unique_ptr<Ambition> of(const Rules& rules, const Table& table);

    explicit Ambition(const Rules& rules);
    virtual ~Ambition() = default;

    /// How far the seat's team is ahead of its foes, as the seat's turn is about to end.
    virtual int lead(const Table& table, SeatIndex seat) const = 0;
    /// What a unit is worth for where it is, or for being down.
    virtual int place(const Table& table, const Unit& unit) const = 0;
    /// What its being knocked out would cost, for a unit that could not survive the foes' turn.
    virtual int risk(const Table& table, const Unit& unit) const = 0;
    /// Whether foes will want to stand there.
    virtual bool isPrize(const Table& table, Square square) const = 0;

protected:
    /// On foot, as far as the terrain goes.
    int stepsBetween(Square from, Square to) const;

    const Rules m_rules;

private:
    /// By the offset of `to`, its walking distances. Each is found when it is first needed.
    mutable std::vector<std::vector<int>> m_distances;
};

} // namespace game
