#pragma once

// The only way from what the service knows to what a player may. A watcher has no seat.

#include "game/event.h"
#include "game/state.h"
#include "game/view.h"

namespace game {

View seenBy(const State& state, std::optional<SeatIndex> seat);

/// Applied to that seat's view, these give exactly its next view.
Events seenBy(Events events, std::optional<SeatIndex> seat);

/// Once a game is over its players may know every hand, but still no deck and no seed.
std::vector<Cards> revealed(const State& state);
Events revealed(Events events);
/// Follows one seat's hand through events that name its cards.
void changeHand(const Table& table, SeatIndex seat, Cards& hand, const Event& event);

} // namespace game
