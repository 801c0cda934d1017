#include "game/engine/legality.h"

#include "game/engine/geometry.h"
#include "game/engine/harm.h"
#include "game/objectives/goal.h"
#include "game/options.h"

namespace game {
namespace {

Objection unless(bool allowed, Refusal cause)
{
    return allowed ? Objection() : cause;
}

/// Comes first, because arithmetic on a square from outside could overflow.
Objection checkRange(const Map& map, Square from, Square target, int range)
{
    if (map.at(target) == Terrain::Void)
        return Refusal::OffBoard;
    return unless(distance(from, target) <= range, Refusal::OutOfRange);
}

Objection checkKind(const Map& map, const Table& table, const Unit& caster, const Card& card,
                    Square target)
{
    switch (card.target) {
    case Target::Foe:
        return unless(foeAt(table, caster.seat, target).has_value(), Refusal::NeedsFoe);
    case Target::Ally:
        return unless(table.unitAt(target) && !foeAt(table, caster.seat, target),
                      Refusal::NeedsAlly);
    case Target::Hero:
        return unless(table.unitAt(target) && target != caster.at, Refusal::NeedsHero);
    case Target::Empty:
        return unless((card.has(EffectKind::Raise) ? isBuildable : isFree)(map, table, target),
                      Refusal::Blocked);
    case Target::Straight:
    case Target::Lane:
        if ((target.x == caster.at.x) == (target.y == caster.at.y))
            return Refusal::NeedsStraightLine;
        if (card.target == Target::Lane)
            return unless(isFree(map, table, target), Refusal::Blocked);
        break;
    case Target::Square:
    case Target::None:
        break;
    }
    return unless(map.at(target) != Terrain::Wall, Refusal::Blocked);
}

} // namespace

Objection checkTurn(const Table& table, std::optional<SeatIndex> seat)
{
    if (table.flow.ending)
        return Refusal::GameOver;
    return unless(seat == table.flow.active, Refusal::NotYourTurn);
}

Objection checkCanMove(const Unit& unit)
{
    if (!unit.onBoard())
        return Refusal::HeroDown;
    if (unit.moved)
        return Refusal::AlreadyMoved;
    return unless(!unit.rooted, Refusal::Rooted);
}

Objection checkCanAttack(const Unit& unit)
{
    if (!unit.onBoard())
        return Refusal::HeroDown;
    if (unit.acted)
        return Refusal::AlreadyActed;
    return unless(!unit.dazed, Refusal::Dazed);
}

Objection checkAttackTarget(const Rules& rules, const Table& table, const Unit& unit, Square target)
{
    if (const auto objection = checkRange(rules.map, unit.at, target, rules.hero(unit).range))
        return objection;
    if (!foeAt(table, unit.seat, target) && !table.structureAt(target))
        return Refusal::NeedsFoe;
    return unless(inSight(rules.map, table, unit.at, target), Refusal::NoSight);
}

Objection checkCanCast(const Rules& rules, const Table& table, const Cards& hand, CardIndex index)
{
    if (std::ranges::count(hand, index) == 0)
        return Refusal::NotInHand;
    const SeatIndex seat = table.flow.active;
    const Card& card = rules.content.card(index);
    const auto caster = casterOf(rules, table, seat, index);
    if (!caster || !table.unit(*caster).onBoard())
        return Refusal::HeroDown;
    if (card.cost > table.player(seat).mana)
        return Refusal::NotEnoughMana;
    const int drain = goalOf(table).leavesFallenDown() ? card.total(EffectKind::Revive) : 0;
    if (card.total(EffectKind::Pay) + drain >= table.unit(*caster).health)
        return Refusal::TooWeak;
    if (table.unit(*caster).rooted && (card.has(EffectKind::Leap) || card.has(EffectKind::Swap)))
        return Refusal::Rooted;
    return unless(!card.has(EffectKind::Revive) || firstFallen(table, seat), Refusal::NobodyFallen);
}

Objection checkCastTarget(const Rules& rules, const Table& table, const Unit& caster,
                          const Card& card, std::optional<Square> target)
{
    if (card.target == Target::None)
        return unless(!target, Refusal::NeedsNoTarget);
    if (!target)
        return Refusal::NeedsTarget;
    if (const auto objection = checkRange(rules.map, caster.at, *target, card.range))
        return objection;
    if (const auto objection = checkKind(rules.map, table, caster, card, *target))
        return objection;
    return unless(card.lobbed || inSight(rules.map, table, caster.at, *target), Refusal::NoSight);
}

std::optional<UnitIndex> firstFallen(const Table& table, SeatIndex seat)
{
    for (const UnitIndex index : unitsOf(seat)) {
        if (!table.unit(index).onBoard())
            return index;
    }
    return std::nullopt;
}

} // namespace game
