#pragma once

#include "models/battle/board_rows.h"
#include "models/battle/situation.h"

namespace models::battle {

/// What the player has picked up: a hero, a card or nothing.
struct Aim {
    std::optional<game::UnitIndex> unit;
    std::optional<game::CardIndex> card;

    explicit operator bool() const { return unit || card; }
    bool operator==(const Aim&) const = default;

    /// What a click on that square would ask for, legal or not.
    std::optional<game::Action> actionAt(const Situation& now, game::Square square) const;
    /// The picked card's action, if it takes no target.
    std::optional<game::Action> untargeted(const Situation& now) const;
    /// Where the keyboard's cursor should start.
    std::optional<game::Square> firstSquare(const Situation& now) const;
    /// The squares that can be clicked, and which of them a foe could attack.
    std::vector<ZoneRow> zones(const Situation& now) const;
};

void addZone(std::vector<ZoneRow>& rows, Zone zone, const game::Squares& squares);
/// Where a hero could walk, with its own square.
game::Squares reachOf(const Situation& now, game::UnitIndex unit);

} // namespace models::battle
