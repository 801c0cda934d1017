#pragma once

// What a player can do next, and what it would touch. For exact results, use decide().

#include "game/rules.h"

namespace game {

struct Route {
    Square to;
    /// From the unit's own square to `to`.
    Squares path;
};

/// Where a unit can walk now; nowhere once it has moved. Off turn, where it could on its turn.
std::vector<Route> reach(const Rules& rules, const Table& table, UnitIndex unit);

/// What a unit can attack from where it stands; nothing once it has acted.
Squares attackTargets(const Rules& rules, const Table& table, UnitIndex unit);

/// The unit of that seat that casts the card, whether or not it is on the board.
std::optional<UnitIndex> casterOf(const Rules& rules, const Table& table, SeatIndex seat,
                                  CardIndex card);

/// Why the viewer cannot cast the card now, whatever the target.
std::optional<Refusal> whyNotCast(const Rules& rules, const View& view, CardIndex card);

/// Where the viewer can aim the card now. Empty for a card that takes no target.
Squares castTargets(const Rules& rules, const View& view, CardIndex card);

/// The squares that a legal action of the active seat lands on: a path, a target or an area.
Squares affected(const Rules& rules, const Table& table, const Action& action);

/// The squares that a seat's foes could attack on their next turn, after moving, and those under
/// the storm or their fire, snares and omens. Cards are secret, and do not count.
Squares danger(const Rules& rules, const Table& table, SeatIndex seat);

/// What the seat would score by ending its turn now.
int pendingPoints(const Rules& rules, const Table& table, SeatIndex seat);

/// Everything that decide() would accept.
Actions legalActions(const Rules& rules, const View& view);

} // namespace game
