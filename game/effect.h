#pragma once

// The vocabulary that cards and abilities are made of. Their text is generated from it.

#include "game/pieces.h"

namespace game {

/// What a card is aimed at. With None, its effects centre on the caster.
/// Ally includes the caster; Hero is anyone else; Empty is a free square that a hero could stand
/// on; Square is any square; Straight is any square in the caster's row or column; Lane is an
/// Empty one of those.
SPELLPOST_ENUM(Target, None, Foe, Ally, Hero, Empty, Square, Straight, Lane)

/// Where an effect lands.
/// Single: the target. Around: its four neighbours. Burst: both. Wide: everything within 2.
/// Row: the target and its two neighbours across the line of casting.
/// Line: every square from the caster to the target.
/// Behind: the square beyond the target. Caster: the caster's own, whatever the target.
SPELLPOST_ENUM(Area, Single, Around, Burst, Wide, Row, Line, Behind, Caster)

/// On foes: Damage (structures too), Push and Pull by `amount` squares, Root, Daze, Banish to
/// its start square. Pushes and pulls go from and to the caster, but from and to the centre of an
/// Around, Burst or Wide area.
/// On allies: Heal, Shield, MoveAgain, AttackAgain, Cure of burning, roots and daze, Tow towards
/// the caster by `amount` squares.
/// On the caster: Leap to the target, Swap with it, gain `amount` Mana, Pay `amount` health.
/// On squares: Raise a `structure` with `amount` health, Lay `ground` that deals `amount`, Revive
/// the party's first fallen hero there with `amount` health.
SPELLPOST_ENUM(EffectKind, Damage, Push, Pull, Root, Heal, Shield, MoveAgain, AttackAgain, Leap,
               Swap, Mana, Raise, Lay, Revive, Daze, Banish, Cure, Tow, Pay)

/// Limits Damage to some foes. Wounded: at half health or less. Cornered: next to a wall or a
/// structure.
SPELLPOST_ENUM(Condition, Always, Rooted, Wounded, Cornered)

/// Makes Damage 1 for each Step from the caster to the target, or for each health that the caster
/// lacks. `amount` is then the most that it deals.
SPELLPOST_ENUM(Measure, Nothing, Step, Wound)

struct Effect {
    EffectKind kind = EffectKind::Damage;
    int amount = 0;
    Area area = Area::Single;
    StructureKind structure = StructureKind::Hedge;
    GroundKind ground = GroundKind::Fire;
    Condition when = Condition::Always;
    Measure per = Measure::Nothing;
    SPELLPOST_SPARSE_FIELDS(kind, amount, area, structure, ground, when, per)

    bool operator==(const Effect&) const = default;
};

/// Ignite: foes damaged by this hero's cards start burning.
/// Shove: its attacks push by `amount`.
/// Thorns: a foe that attacks it from the next square takes `amount`.
/// Steadfast: pushes and pulls move it `amount` fewer squares.
/// Aim: its attack deals `amount` more if it has not moved this turn.
/// Flank: its attack deals `amount` more to a foe that stands next to another of its allies.
/// Fly: it moves over water, forest, heroes and ground unhindered, except with a letter.
/// Aura: when its turn ends, other allies within 2 heal `amount`.
/// Leech: it heals `amount` when it attacks a foe.
/// Corner: its attack deals `amount` more to a foe next to a wall or a structure.
/// Undying: a hit takes its last health only if that is all it has.
/// Chill: its attacks root.
/// Skirmish: after attacking a foe, it may move again.
/// Rage: its attack deals `amount` more while it is at half health or less.
SPELLPOST_ENUM(Trait, Ignite, Shove, Thorns, Steadfast, Aim, Flank, Fly, Aura, Leech, Corner,
               Undying, Chill, Skirmish, Rage)

struct Ability {
    std::string name;
    Trait trait = Trait::Ignite;
    int amount = 0;
    SPELLPOST_SPARSE_FIELDS(name, trait, amount)
};

} // namespace game
