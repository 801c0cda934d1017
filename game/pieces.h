#pragma once

// The things that stand or lie on the board.

#include "game/setup.h"
#include "game/square.h"

namespace game {

/// Positions in Content::heroes, Content::cards and Table::units.
using HeroIndex = Index<struct HeroTag>;
using CardIndex = Index<struct CardTag>;
using UnitIndex = Index<struct UnitTag>;

using Cards = std::vector<CardIndex>;

/// Burning: loses Numbers::burnDamage when its turn begins, but never its last health.
/// Shielded: the next hit deals Numbers::shieldBlock less. Lasts until its turn begins.
/// Rooted: cannot walk, leap or swap until its turn has ended.
/// Dazed: cannot attack until its turn has ended.
SPELLPOST_ENUM(Status, Burning, Shielded, Rooted, Dazed)

/// A hero in play.
struct Unit {
    /// As `returnsIn`: only a card can bring it back.
    static constexpr int never = -1;

    SeatIndex seat;
    HeroIndex hero;
    /// Where it stands, or last stood.
    Square at;
    int health = 0;
    /// While knocked out: it returns when its seat's turn has begun this many more times.
    int returnsIn = 0;
    bool moved = false;
    bool acted = false;
    bool burning = false;
    bool shielded = false;
    bool rooted = false;
    bool dazed = false;
    /// Whether it holds a letter.
    bool carrying = false;
    SPELLPOST_SPARSE_FIELDS(seat, hero, at, health, returnsIn, moved, acted, burning, shielded,
                            rooted, dazed, carrying)

    /// False while knocked out, and once its seat is gone.
    bool onBoard() const { return health > 0; }
    bool has(Status status) const { return this->*flagOf(status); }
    bool operator==(const Unit&) const = default;

    static bool Unit::*flagOf(Status status)
    {
        constexpr std::array flags{&Unit::burning, &Unit::shielded, &Unit::rooted, &Unit::dazed};
        return flags[static_cast<std::size_t>(status)];
    }
};

SPELLPOST_ENUM(StructureKind, Hedge, Rampart, Oak, Ice, Headstone)

/// Stops movement and sight until someone breaks it. Anyone may.
struct Structure {
    StructureKind kind = StructureKind::Hedge;
    Square at;
    int health = 0;
    SPELLPOST_FIELDS(kind, at, health)

    bool operator==(const Structure&) const = default;
};

/// Fire: halts and hurts a foe that enters it, and hurts one that begins its turn there. It goes
/// out when its owner's turn begins.
/// Snare: halts, hurts and roots the first foe that enters it.
/// Omen: strikes the foe that stands there when its owner's turn begins.
SPELLPOST_ENUM(GroundKind, Fire, Snare, Omen)

/// Lies on a square and harms only its owner's foes. A square holds one at most.
struct Ground {
    GroundKind kind = GroundKind::Fire;
    Square at;
    SeatIndex owner;
    int damage = 0;
    SPELLPOST_FIELDS(kind, at, owner, damage)

    bool operator==(const Ground&) const = default;
};

} // namespace game
