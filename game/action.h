#pragma once

// What a player may do in a turn, in any order.

#include "base/json.h"
#include "game/pieces.h"

namespace game {

/// Once a turn for each hero. The rules choose the path: see reach().
struct Move {
    static constexpr std::string_view type = "move";

    UnitIndex unit;
    Square to;
    SPELLPOST_FIELDS(unit, to)

    bool operator==(const Move&) const = default;
};

/// Once a turn for each hero, on a foe or a structure.
struct Attack {
    static constexpr std::string_view type = "attack";

    UnitIndex unit;
    Square target;
    SPELLPOST_FIELDS(unit, target)

    bool operator==(const Attack&) const = default;
};

/// The card's own hero casts it, which costs mana but neither the move nor the attack.
struct Cast {
    static constexpr std::string_view type = "cast";

    CardIndex card;
    /// Nothing if, and only if, the card's target is Target::None.
    std::optional<Square> target;
    SPELLPOST_FIELDS(card, target)

    bool operator==(const Cast&) const = default;
};

using Action = std::variant<Move, Attack, Cast>;
using Actions = std::vector<Action>;

} // namespace game

SPELLPOST_DECLARE_JSON(game::Action);
