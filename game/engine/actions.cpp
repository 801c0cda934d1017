#include "game/engine/actions.h"

#include "game/engine/effects.h"
#include "game/engine/geometry.h"
#include "game/engine/harm.h"
#include "game/engine/walks.h"
#include "game/options.h"

namespace game {
namespace {

bool commands(const Table& table, UnitIndex unit)
{
    return std::ranges::count(unitsOf(table.flow.active), unit) > 0;
}

bool isFlanked(const Table& table, const Unit& attacker, Square target)
{
    return std::ranges::any_of(table.units, [&](const Unit& other) {
        return &other != &attacker && other.onBoard() && distance(other.at, target) == 1
            && table.allied(other.seat, attacker.seat);
    });
}

int attackDamage(const Scene& scene, const Unit& unit, Square target)
{
    const Hero& hero = scene.rules.hero(unit);
    int damage = hero.attack + (unit.moved ? 0 : hero.bonus(Trait::Aim));
    if (scene.table.structureAt(target))
        return damage;
    if (hero.has(Trait::Flank) && isFlanked(scene.table, unit, target))
        damage += hero.ability.amount;
    if (scene.rules.map.at(target) == Terrain::Forest && distance(unit.at, target) > 1)
        damage -= scene.numbers.forestCover;
    return std::max(1, damage);
}

Objection carryOut(Scene& scene, const Cards&, const Move& move)
{
    if (!commands(scene.table, move.unit))
        return Refusal::NotYourHero;
    const Unit& unit = scene.table.unit(move.unit);
    if (const auto objection = checkCanMove(unit))
        return objection;
    if (scene.rules.map.at(move.to) == Terrain::Void)
        return Refusal::OffBoard;
    if (!isFree(scene.rules.map, scene.table, move.to))
        return Refusal::Blocked;
    const Walks walks(scene.rules, scene.table, unit);
    if (std::ranges::count(walks.ends(), move.to) == 0)
        return Refusal::OutOfReach;

    scene.record(Moved{move.unit, Travel::Walk, walks.pathTo(move.to)});
    land(scene, move.unit, {unit.seat});
    return std::nullopt;
}

Objection carryOut(Scene& scene, const Cards&, const Attack& attack)
{
    if (!commands(scene.table, attack.unit))
        return Refusal::NotYourHero;
    const Unit& unit = scene.table.unit(attack.unit);
    if (const auto objection = checkCanAttack(unit))
        return objection;
    if (const auto objection = checkAttackTarget(scene.rules, scene.table, unit, attack.target))
        return objection;

    const auto foe = scene.table.unitAt(attack.target);
    const Blame blame{unit.seat, Harm::Attack, attack.unit};
    scene.record(Attacked{attack.unit, attack.target});
    strike(scene, attack.target, attackDamage(scene, unit, attack.target), blame);
    if (!foe || !scene.table.unit(*foe).onBoard())
        return std::nullopt;

    const Unit& victim = scene.table.unit(*foe);
    if (const int shove = scene.rules.hero(unit).bonus(Trait::Shove))
        push(scene, *foe, unit.at, shove, blame);
    const int thorns = scene.rules.hero(victim).bonus(Trait::Thorns);
    if (thorns > 0 && distance(unit.at, attack.target) == 1)
        strike(scene, unit.at, thorns, {victim.seat, Harm::Thorns, foe});
    return std::nullopt;
}

Objection carryOut(Scene& scene, const Cards& hand, const Cast& cast)
{
    if (const auto objection = checkCanCast(scene.rules, scene.table, hand, cast.card))
        return objection;
    const SeatIndex seat = scene.table.flow.active;
    const UnitIndex caster = *casterOf(scene.rules, scene.table, seat, cast.card);
    const Unit& unit = scene.table.unit(caster);
    const Card& card = scene.rules.content.card(cast.card);
    if (const auto objection = checkCastTarget(scene.rules, scene.table, unit, card, cast.target))
        return objection;

    const int mana = scene.table.player(seat).mana - card.cost;
    scene.record(CardCast{caster, cast.card, cast.target, mana});
    resolve(scene, caster, cast.card, cast.target.value_or(unit.at));
    return std::nullopt;
}

} // namespace

Objection perform(Scene& scene, const Cards& hand, const Action& action)
{
    return std::visit([&](const auto& chosen) { return carryOut(scene, hand, chosen); }, action);
}

} // namespace game
