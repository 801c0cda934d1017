#include "game/computer/ambition.h"

#include "game/objectives/goal.h"
#include "game/storm.h"

namespace game {
namespace {

constexpr int step = 10;
constexpr int beyondAnyWalk = Map::maxSide * Map::maxSide;

/// The highest value among the foes that are still in the game, and at least 0.
template <class Value>
int bestFoe(const Table& table, SeatIndex seat, Value valueOf)
{
    int best = 0;
    for (SeatIndex foe; foe.value < std::ssize(table.players); ++foe.value) {
        if (!table.allied(foe, seat) && !table.isOut(foe))
            best = std::max(best, valueOf(foe));
    }
    return best;
}

class HoldShrines : public Ambition {
public:
    using Ambition::Ambition;

    int lead(const Table& table, SeatIndex seat) const override
    {
        const int target = table.flow.target;
        const auto pending = [&](SeatIndex of) {
            return goalOf(table).pendingPoints(m_rules, table, of);
        };
        const int mine = table.teamScore(table.player(seat).team) + pending(seat);
        const int theirs = bestFoe(table, seat, [&](SeatIndex foe) {
            const int score = table.teamScore(table.player(foe).team);
            const int coming = pending(foe);
            return score * point + coming * comingPoint + (score + coming >= target ? alarm : 0);
        });
        return mine * point - theirs + (mine >= target ? win / 2 : 0);
    }

    int place(const Table& table, const Unit& unit) const override
    {
        if (!unit.onBoard())
            return -away;
        int fewest = beyondAnyWalk;
        for (const Square shrine : m_rules.map.shrines) {
            const int count = stepsBetween(unit.at, shrine);
            if (count >= fewest)
                continue;
            // A shrine that an ally holds is worth guarding, but less than one to take.
            const auto holder = count > 0 ? table.unitAt(shrine) : std::nullopt;
            const bool held = holder && table.allied(table.unit(*holder).seat, unit.seat);
            fewest = std::min(fewest, count + (held ? 2 : 0));
        }
        return -step * fewest;
    }

    int risk(const Table&, const Unit&) const override { return 110; }

    bool isPrize(const Table&, Square square) const override
    {
        return m_rules.map.at(square) == Terrain::Shrine;
    }

private:
    static constexpr int point = 100;
    static constexpr int comingPoint = 70;
    static constexpr int alarm = 500;
    static constexpr int away = 60;
};

class Outlast : public Ambition {
public:
    Outlast(const Rules& rules, int round)
        : Ambition(rules)
        , m_nextCalm(calmIn(rules, round + 1))
    {
    }

    int lead(const Table& table, SeatIndex seat) const override
    {
        const bool foesRemain = std::ranges::any_of(table.units, [&](const Unit& unit) {
            return unit.onBoard() && !table.allied(unit.seat, seat);
        });
        return foesRemain ? 0 : win / 2;
    }

    int place(const Table& table, const Unit& unit) const override
    {
        if (!unit.onBoard())
            return -fallen;
        const Map& map = m_rules.map;
        int fewest = beyondAnyWalk;
        for (const Square eye : map.eye)
            fewest = std::min(fewest, stepsBetween(unit.at, eye));
        int loss = step / 2 * fewest + step * std::max(0, fewest - m_nextCalm);
        if (inStorm(map, table, unit.at)) {
            const int damage = m_rules.content.numbers.stormDamage;
            const int toll = damage * stormPoint + (damage >= unit.health ? fallen : 0);
            // Only the seat on turn has no move left in which to get out.
            loss += unit.seat == table.flow.active || unit.rooted ? toll : toll / 4;
        }
        return -loss;
    }

    int risk(const Table&, const Unit&) const override { return fallen * 2 / 3; }

    bool isPrize(const Table&, Square square) const override
    {
        return distanceFromEye(m_rules.map, square) <= 1;
    }

private:
    static constexpr int fallen = 300;
    static constexpr int stormPoint = 22;

    int m_nextCalm;
};

class DeliverLetters : public Ambition {
public:
    using Ambition::Ambition;

    int lead(const Table& table, SeatIndex seat) const override
    {
        const int mine = table.teamScore(table.player(seat).team);
        int theirs = 0;
        for (const Player& player : table.players)
            theirs += player.score;
        theirs -= mine;
        return (mine - theirs) * delivery + (mine >= table.flow.target ? win / 2 : 0);
    }

    int place(const Table& table, const Unit& unit) const override
    {
        if (!unit.onBoard())
            return -away;
        if (unit.carrying)
            return cargo(table, unit);
        // It makes for a letter: to take it, to guard it or to stop it.
        int fewest = beyondAnyWalk;
        for (const Square letter : table.stakes->letters)
            fewest = std::min(fewest, stepsBetween(unit.at, letter));
        for (const Unit& other : table.units) {
            const int detour = table.allied(other.seat, unit.seat) ? 2 : 0;
            if (other.carrying)
                fewest = std::min(fewest, stepsBetween(unit.at, other.at) + detour);
        }
        return -step * fewest;
    }

    int risk(const Table& table, const Unit& unit) const override
    {
        return away + (unit.carrying ? cargo(table, unit) / 2 : 0);
    }

    bool isPrize(const Table& table, Square square) const override
    {
        return table.hasLetterAt(square);
    }

private:
    static constexpr int delivery = 900;
    static constexpr int away = 130;

    /// Every step towards a post box adds to it, and the last steps most.
    int cargo(const Table& table, const Unit& unit) const
    {
        int fewest = beyondAnyWalk;
        for (const auto& [seat, box] : m_rules.map.boxes) {
            if (seat.value < std::ssize(table.players) && table.allied(seat, unit.seat))
                fewest = std::min(fewest, stepsBetween(unit.at, box));
        }
        constexpr int halfWorthAt = 5;
        return delivery * 3 / 4 * halfWorthAt / (halfWorthAt + fewest);
    }
};

} // namespace

std::unique_ptr<Ambition> Ambition::of(const Rules& rules, const Table& table)
{
    switch (table.flow.objective) {
    case Objective::Shrines:
        return std::make_unique<HoldShrines>(rules);
    case Objective::LastStand:
        return std::make_unique<Outlast>(rules, table.flow.round);
    case Objective::SpecialDelivery:
        return std::make_unique<DeliverLetters>(rules);
    }
    Q_UNREACHABLE();
}

Ambition::Ambition(const Rules& rules)
    : m_rules(rules)
    , m_distances(rules.map.terrain.size())
{
}

int Ambition::stepsBetween(Square from, Square to) const
{
    std::vector<int>& distances = m_distances[m_rules.map.offset(to)];
    if (distances.empty())
        distances = m_rules.map.walkingDistances({to});
    const int count = distances[m_rules.map.offset(from)];
    // No walk begins in water, but a hero can wade out.
    return count < 0 ? distance(from, to) + 1 : count;
}

} // namespace game
