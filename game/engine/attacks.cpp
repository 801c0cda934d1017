#include "game/engine/attacks.h"

#include "game/engine/geometry.h"
#include "game/engine/harm.h"

namespace game {
namespace {

bool isFlanked(const Table& table, const Unit& attacker, Square target)
{
    return std::ranges::any_of(table.units, [&](const Unit& other) {
        return &other != &attacker && other.onBoard() && distance(other.at, target) == 1
            && table.allied(other.seat, attacker.seat);
    });
}

/// `foe` is null when the target is a structure.
int damageOf(const Scene& scene, const Unit& unit, const Unit* foe)
{
    const Hero& hero = scene.rules.hero(unit);
    int damage = hero.attack + (unit.moved ? 0 : hero.bonus(Trait::Aim));
    if (meets(scene.rules, scene.table, unit, Condition::Wounded))
        damage += hero.bonus(Trait::Rage);
    if (!foe)
        return damage;
    if (hero.has(Trait::Flank) && isFlanked(scene.table, unit, foe->at))
        damage += hero.ability.amount;
    if (hero.has(Trait::Corner) && meets(scene.rules, scene.table, *foe, Condition::Cornered))
        damage += hero.ability.amount;
    if (scene.rules.map.at(foe->at) == Terrain::Forest && distance(unit.at, foe->at) > 1)
        damage -= scene.numbers.forestCover;
    return std::max(1, damage);
}

} // namespace

void resolveAttack(Scene& scene, UnitIndex attacker, Square target)
{
    const Unit& unit = scene.table.unit(attacker);
    const Hero& hero = scene.rules.hero(unit);
    const auto foe = scene.table.unitAt(target);
    const Unit* victim = foe ? &scene.table.unit(*foe) : nullptr;
    const Blame blame{unit.seat, Harm::Attack, attacker};
    scene.record(Attacked{attacker, target});
    strike(scene, target, damageOf(scene, unit, victim), blame);
    if (!victim)
        return;

    heal(scene, attacker, hero.bonus(Trait::Leech));
    if (hero.has(Trait::Skirmish) && unit.moved)
        scene.record(Refreshed{.unit = attacker, .move = true});
    if (!victim->onBoard())
        return;

    if (hero.has(Trait::Chill))
        setStatus(scene, *foe, Status::Rooted, true);
    if (const int shove = hero.bonus(Trait::Shove))
        push(scene, *foe, unit.at, shove, blame);
    const int thorns = scene.rules.hero(*victim).bonus(Trait::Thorns);
    if (thorns > 0 && victim->onBoard() && distance(unit.at, target) == 1)
        strike(scene, unit.at, thorns, {victim->seat, Harm::Thorns, foe});
}

} // namespace game
