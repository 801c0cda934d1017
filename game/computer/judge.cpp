#include "game/computer/judge.h"

#include "game/engine/walks.h"

namespace game {
namespace {

namespace worth {
constexpr int standing = 90;
constexpr int health = 20;
constexpr int shield = 14;
constexpr int root = 22;
constexpr int daze = 16;
constexpr int mana = 14;
constexpr int cardPlayed = 6;
constexpr int trappedPrize = 12;
constexpr int threatenedHealth = 4;
constexpr int obstacleHealth = 2;
} // namespace worth

/// What the ground under a unit will cost it. One that moves before an omen falls mostly escapes.
int groundLoss(const Table& table, const Unit& unit, const Ambition& ambition)
{
    const Ground* ground = table.groundAt(unit.at);
    if (!ground || table.allied(ground->owner, unit.seat))
        return 0;
    const int loss = ground->damage * worth::health
        + (ground->damage >= unit.health ? ambition.risk(table, unit) : 0);
    const bool escapes =
        ground->kind == GroundKind::Omen && unit.seat != table.flow.active && !unit.rooted;
    return escapes ? loss / 3 : loss;
}

} // namespace

Judge::Judge(const Rules& rules, const Table& table)
    : m_rules(rules)
    , m_ambition(Ambition::of(rules, table))
{
    for (const Structure& structure : table.structures)
        m_obstacles.push_back(structure.at);
}

int Judge::value(const Table& table, SeatIndex seat) const
{
    if (table.flow.ending) {
        const std::vector<int>& best = table.flow.ending->teams;
        if (std::ranges::count(best, table.player(seat).team) == 0)
            return -Ambition::win;
        return best.size() == 1 ? Ambition::win : 0;
    }
    int total = m_ambition->lead(table, seat) - exposure(table, seat);
    for (const Unit& unit : table.units)
        total += table.allied(unit.seat, seat) ? strength(table, unit) : -strength(table, unit);
    for (const Ground& ground : table.world) {
        if (m_ambition->isPrize(table, ground.at))
            total +=
                (table.allied(ground.owner, seat) ? 1 : -1) * ground.damage * worth::trappedPrize;
    }

    // Just enough for a hero with nothing better to hit to clear the way.
    for (const Square square : m_obstacles) {
        if (const Structure* structure = table.structureAt(square))
            total -= worth::obstacleHealth * structure->health;
    }

    const Numbers& numbers = m_rules.content.numbers;
    const Player& player = table.player(seat);
    total += worth::mana * std::min(player.mana, numbers.maxMana - numbers.manaPerTurn);
    total += player.mana >= numbers.wardMana ? worth::shield : 0;
    return total - worth::cardPlayed * player.handSize;
}

int Judge::strength(const Table& table, const Unit& unit) const
{
    if (!unit.onBoard())
        return m_ambition->place(table, unit);
    const int burn = unit.burning && unit.health > 1 ? m_rules.content.numbers.burnDamage : 0;
    const bool staysRooted = unit.rooted && unit.seat != table.flow.active;
    const bool staysDazed = unit.dazed && unit.seat != table.flow.active;
    return worth::standing + worth::health * (unit.health - burn)
        + (unit.shielded ? worth::shield : 0) - (staysRooted ? worth::root : 0)
        - (staysDazed ? worth::daze * m_rules.hero(unit).attack : 0)
        + m_ambition->place(table, unit) - groundLoss(table, unit, *m_ambition);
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
            if (distance(foe.at, unit.at) <= hero.range + (foe.rooted ? 0 : moveOf(m_rules, foe)))
                damage += hero.attack;
        }
        total += worth::threatenedHealth * std::min(damage, unit.health);
        const int life = unit.health + (unit.shielded ? m_rules.content.numbers.shieldBlock : 0);
        if (damage > 0 && damage + usualCardDamage >= life)
            worst = std::max(worst, m_ambition->risk(table, unit) / (damage >= life ? 1 : 2));
    }
    return total + worst;
}

} // namespace game
