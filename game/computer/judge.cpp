#include "game/computer/judge.h"

#include "game/engine/objective.h"

namespace game {
namespace {

namespace worth {
constexpr int win = 100'000;
constexpr int point = 100;
constexpr int foesComingPoint = 70;
constexpr int standing = 90;
constexpr int health = 20;
constexpr int step = 10;
constexpr int shield = 14;
constexpr int root = 22;
constexpr int daze = 16;
constexpr int mana = 14;
constexpr int cardPlayed = 6;
constexpr int trappedPrize = 12;
constexpr int threatenedHealth = 4;
constexpr int likelyKnockOut = 110;
} // namespace worth

constexpr int farAway = 12;

/// What the ground under a unit will cost it. One that moves before an omen falls mostly escapes.
int groundLoss(const Table& table, const Unit& unit)
{
    const Ground* ground = table.groundAt(unit.at);
    if (!ground || table.allied(ground->owner, unit.seat))
        return 0;
    const int loss = ground->damage * worth::health
        + (ground->damage >= unit.health ? worth::likelyKnockOut : 0);
    const bool escapes =
        ground->kind == GroundKind::Omen && unit.seat != table.flow.active && !unit.rooted;
    return escapes ? loss / 3 : loss;
}

} // namespace

Judge::Judge(const Rules& rules)
    : m_rules(rules)
{
    for (const Square prize : objective::prizes(rules))
        m_distances.push_back(rules.map.walkingDistances({prize}));
}

int Judge::value(const Table& table, SeatIndex seat) const
{
    if (table.flow.ending) {
        const std::vector<int>& best = table.flow.ending->teams;
        if (std::ranges::count(best, table.player(seat).team) == 0)
            return -worth::win;
        return best.size() == 1 ? worth::win : 0;
    }
    int total = race(table, seat) - exposure(table, seat);
    for (const Unit& unit : table.units)
        total += table.allied(unit.seat, seat) ? strength(table, unit) : -strength(table, unit);
    for (const Ground& ground : table.world) {
        if (std::ranges::count(objective::prizes(m_rules), ground.at) > 0)
            total +=
                (table.allied(ground.owner, seat) ? 1 : -1) * ground.damage * worth::trappedPrize;
    }

    const Numbers& numbers = m_rules.content.numbers;
    const Player& player = table.player(seat);
    total += worth::mana * std::min(player.mana, numbers.maxMana - numbers.manaPerTurn);
    total += player.mana >= numbers.wardMana ? worth::shield : 0;
    return total - worth::cardPlayed * player.handSize;
}

int Judge::race(const Table& table, SeatIndex seat) const
{
    const int target = table.flow.target;
    const int mine =
        table.teamScore(table.player(seat).team) + objective::pendingPoints(m_rules, table, seat);
    int bestFoe = 0;
    for (SeatIndex foe; foe.value < std::ssize(table.players); ++foe.value) {
        if (table.allied(foe, seat) || table.player(foe).presence == Presence::Gone)
            continue;
        const int score = table.teamScore(table.player(foe).team);
        const int coming = objective::pendingPoints(m_rules, table, foe);
        const int alarm = score + coming >= target ? 5 * worth::point : 0;
        bestFoe = std::max(bestFoe, score * worth::point + coming * worth::foesComingPoint + alarm);
    }
    return mine * worth::point - bestFoe + (mine >= target ? worth::win / 2 : 0);
}

int Judge::strength(const Table& table, const Unit& unit) const
{
    if (!unit.onBoard())
        return -worth::step * farAway / 2;
    const int burn = unit.burning && unit.health > 1 ? m_rules.content.numbers.burnDamage : 0;
    const bool staysRooted = unit.rooted && unit.seat != table.flow.active;
    const bool staysDazed = unit.dazed && unit.seat != table.flow.active;
    return worth::standing + worth::health * (unit.health - burn)
        + (unit.shielded ? worth::shield : 0) - (staysRooted ? worth::root : 0)
        - (staysDazed ? worth::daze * m_rules.hero(unit).attack : 0)
        - worth::step * stepsToPrize(table, unit) - groundLoss(table, unit);
}

int Judge::stepsToPrize(const Table& table, const Unit& unit) const
{
    const Squares& prizes = objective::prizes(m_rules);
    int fewest = farAway;
    for (std::size_t prize = 0; prize < prizes.size(); ++prize) {
        int count = m_distances[prize][m_rules.map.offset(unit.at)];
        if (count < 0)
            count = distance(unit.at, prizes[prize]) + 1;
        if (count >= fewest)
            continue;
        // A prize that an ally holds is worth guarding, but less than one to take.
        const auto holder = count > 0 ? table.unitAt(prizes[prize]) : std::nullopt;
        const bool held = holder && table.allied(table.unit(*holder).seat, unit.seat);
        fewest = std::min(fewest, count + (held ? 2 : 0));
    }
    // On a large map, a distant hero must still be drawn in.
    return fewest < farAway ? fewest : farAway + distance(unit.at, prizes.front()) / 2;
}

int Judge::exposure(const Table& table, SeatIndex seat) const
{
    constexpr int usualCardDamage = 2;
    int total = 0;
    int worst = 0;
    for (const UnitIndex index : unitsOf(seat)) {
        const Unit& unit = table.unit(index);
        int damage = 0;
        for (const Unit& foe : table.units) {
            if (!unit.onBoard() || !foe.onBoard() || foe.dazed || table.allied(foe.seat, seat))
                continue;
            const Hero& hero = m_rules.hero(foe);
            if (distance(foe.at, unit.at) <= hero.range + (foe.rooted ? 0 : hero.move))
                damage += hero.attack;
        }
        total += worth::threatenedHealth * std::min(damage, unit.health);
        const int life = unit.health + (unit.shielded ? m_rules.content.numbers.shieldBlock : 0);
        if (damage > 0 && damage + usualCardDamage >= life)
            worst = std::max(worst, worth::likelyKnockOut / (damage >= life ? 1 : 2));
    }
    return total + worst;
}

} // namespace game
