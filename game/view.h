#pragma once

#include "base/json.h"
#include "game/table.h"

#include <map>

namespace game {

/// A game as one seat may see it.
struct View : Table {
    /// Nothing for a watcher.
    std::optional<SeatIndex> seat;
    Cards hand;
    SPELLPOST_FIELDS(flow, players, world, units, structures, stakes, seat, hand)

    bool operator==(const View&) const = default;
};

/// A checksum for each of `flow`, `players` (with the hand), `world` (with the stakes), `units`
/// and `structures`.
std::map<std::string, std::string> checksums(const View& view);

} // namespace game

SPELLPOST_DECLARE_JSON(game::View);
