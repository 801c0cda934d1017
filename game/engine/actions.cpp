#include "game/engine/actions.h"

#include "game/engine/attacks.h"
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

    resolveAttack(scene, attack.unit, attack.target);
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
