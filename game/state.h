#pragma once

#include "base/json.h"
#include "game/table.h"

#include <cstdint>

namespace game {

struct Piles {
    Cards hand;
    /// Cards are drawn from the back.
    Cards deck;
    SPELLPOST_FIELDS(hand, deck)

    bool operator==(const Piles&) const = default;
};

/// A whole game, secrets included. It never leaves the service: see secrets.h.
struct State : Table {
    /// By SeatIndex.
    std::vector<Piles> piles;
    /// The state of the Random that shuffles.
    std::uint64_t random = 0;
    SPELLPOST_FIELDS(flow, players, world, units, structures, stakes, piles, random)

    bool operator==(const State&) const = default;
};

} // namespace game

SPELLPOST_DECLARE_JSON(game::State);
