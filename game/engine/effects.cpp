#include "game/engine/effects.h"

#include "game/engine/geometry.h"
#include "game/engine/harm.h"
#include "game/engine/legality.h"
#include "game/objectives/goal.h"

namespace game {
namespace {

/// One effect of one cast.
struct Spell {
    Scene& scene;
    const Effect& effect;
    UnitIndex caster;
    Square target;
    Squares squares;
    Blame blame;

    Square from() const { return scene.table.unit(caster).at; }

    Square origin() const
    {
        const Area area = effect.area;
        return area == Area::Around || area == Area::Burst || area == Area::Wide ? target : from();
    }

    /// Chosen before any of them moves, so that none is caught twice. The nearest come first.
    std::vector<UnitIndex> units(bool allied) const
    {
        std::vector<UnitIndex> found;
        for (const Square square : squares) {
            const auto index = scene.table.unitAt(square);
            if (index && scene.table.allied(scene.table.unit(*index).seat, blame.seat) == allied)
                found.push_back(*index);
        }
        std::ranges::sort(found, {}, [&](UnitIndex index) {
            return std::pair(distance(origin(), scene.table.unit(index).at), index);
        });
        return found;
    }
    std::vector<UnitIndex> foes() const { return units(false); }
    std::vector<UnitIndex> allies() const { return units(true); }
};

int damageOf(const Spell& spell)
{
    const Unit& caster = spell.scene.table.unit(spell.caster);
    const int most = spell.effect.amount;
    switch (spell.effect.per) {
    case Measure::Nothing:
        return most;
    case Measure::Step:
        return std::min(most, distance(caster.at, spell.target));
    case Measure::Wound:
        return std::min(most, spell.scene.rules.hero(caster).health - caster.health);
    }
    Q_UNREACHABLE();
}

void damage(const Spell& spell)
{
    Scene& scene = spell.scene;
    const int amount = damageOf(spell);
    if (amount == 0)
        return;
    if (spell.effect.when == Condition::Always) {
        for (const Square square : spell.squares)
            strike(scene, square, amount, spell.blame);
        return;
    }
    for (const UnitIndex index : spell.foes()) {
        const Unit& foe = scene.table.unit(index);
        if (meets(scene.rules, scene.table, foe, spell.effect.when))
            strike(scene, foe.at, amount, spell.blame);
    }
}

template <auto Force>
void displace(const Spell& spell)
{
    for (const UnitIndex foe : spell.foes()) {
        if (spell.scene.table.unit(foe).onBoard())
            Force(spell.scene, foe, spell.origin(), spell.effect.amount, spell.blame);
    }
}

template <Status Affliction>
void afflict(const Spell& spell)
{
    for (const UnitIndex foe : spell.foes())
        setStatus(spell.scene, foe, Affliction, true);
}

void banish(const Spell& spell)
{
    Scene& scene = spell.scene;
    for (const UnitIndex index : spell.foes()) {
        const Unit& foe = scene.table.unit(index);
        const Square home = homeOf(scene.rules.map, index);
        const auto square = nearestRefuge(scene.rules.map, scene.table, foe, home);
        if (square && foe.at != home) {
            shift(scene, {index, Travel::Leap, {foe.at, *square}});
            land(scene, index, spell.blame);
        }
    }
}

void cure(const Spell& spell)
{
    for (const UnitIndex ally : spell.allies()) {
        for (const Status status : {Status::Burning, Status::Rooted, Status::Dazed})
            setStatus(spell.scene, ally, status, false);
    }
}

void tow(const Spell& spell)
{
    for (const UnitIndex ally : spell.allies())
        pull(spell.scene, ally, spell.from(), spell.effect.amount, spell.blame);
}

/// No shield softens it. The card is refused unless the caster has health to spare.
void pay(const Spell& spell)
{
    const int health = spell.scene.table.unit(spell.caster).health;
    const int amount = std::min(spell.effect.amount, health - 1);
    spell.scene.record(
        Damaged{spell.caster, amount, health - amount, Harm::Card, spell.caster, spell.blame.card});
}

void mend(const Spell& spell)
{
    for (const UnitIndex ally : spell.allies())
        heal(spell.scene, ally, spell.effect.amount);
}

void shield(const Spell& spell)
{
    for (const UnitIndex ally : spell.allies())
        setStatus(spell.scene, ally, Status::Shielded, true);
}

void refresh(const Spell& spell)
{
    const bool move = spell.effect.kind == EffectKind::MoveAgain;
    for (const UnitIndex ally : spell.allies()) {
        if (const Unit& unit = spell.scene.table.unit(ally); move ? unit.moved : unit.acted)
            spell.scene.record(Refreshed{ally, move, !move});
    }
}

void leap(const Spell& spell)
{
    shift(spell.scene, {spell.caster, Travel::Leap, {spell.from(), spell.target}});
    land(spell.scene, spell.caster, spell.blame);
}

void swapPlaces(const Spell& spell)
{
    if (const auto other = spell.scene.table.unitAt(spell.target)) {
        for (const UnitIndex unit : {spell.caster, *other})
            goalOf(spell.scene.table).dislodge(spell.scene, unit);
        spell.scene.record(Swapped{spell.caster, *other});
        land(spell.scene, *other, spell.blame);
        land(spell.scene, spell.caster, spell.blame);
    }
}

void gainMana(const Spell& spell)
{
    const int before = spell.scene.table.player(spell.blame.seat).mana;
    const int mana = std::min(before + spell.effect.amount, spell.scene.numbers.maxMana);
    if (mana > before)
        spell.scene.record(ManaGained{spell.blame.seat, mana - before, mana});
}

void build(const Spell& spell)
{
    const Effect& effect = spell.effect;
    for (const Square square : spell.squares) {
        if (isBuildable(spell.scene.rules.map, spell.scene.table, square))
            spell.scene.record(StructureRaised{{effect.structure, square, effect.amount}});
    }
}

void lay(const Spell& spell)
{
    Scene& scene = spell.scene;
    for (const Square square : spell.squares) {
        if (!walkable(scene.rules.map.at(square)) || scene.table.structureAt(square))
            continue;
        if (const Ground* old = scene.table.groundAt(square))
            scene.record(GroundCleared{square, old->kind});
        scene.record(
            GroundLaid{{spell.effect.ground, square, spell.blame.seat, spell.effect.amount}});
    }
}

void revive(const Spell& spell)
{
    Scene& scene = spell.scene;
    if (const auto fallen = firstFallen(scene.table, spell.blame.seat)) {
        const int full = scene.rules.hero(scene.table.unit(*fallen)).health;
        if (goalOf(scene.table).leavesFallenDown())
            pay(spell);
        scene.record(Returned{*fallen, spell.target, std::min(spell.effect.amount, full)});
        land(scene, *fallen, spell.blame);
    }
}

/// In the order of EffectKind.
constexpr auto resolvers = std::to_array<void (*)(const Spell&)>(
    {damage, displace<push>, displace<pull>, afflict<Status::Rooted>, mend, shield, refresh,
     refresh, leap, swapPlaces, gainMana, build, lay, revive, afflict<Status::Dazed>, banish, cure,
     tow, pay});
static_assert(resolvers.size() == enumeratorNames(EffectKind{}).size());

} // namespace

void resolve(Scene& scene, UnitIndex caster, CardIndex card, Square target)
{
    const Unit& unit = scene.table.unit(caster);
    const Square from = unit.at;
    const Blame blame{unit.seat, Harm::Card, caster, card};
    for (const Effect& effect : scene.rules.content.card(card).effects) {
        // A leap onto a snare can be the end of the caster, and so of the card.
        if (!unit.onBoard())
            return;
        resolvers[static_cast<std::size_t>(effect.kind)](
            {scene, effect, caster, target, squaresOf(scene.rules.map, effect.area, from, target),
             blame});
    }
}

} // namespace game
