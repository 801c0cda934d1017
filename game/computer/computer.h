#pragma once

// Computer players. They know only what the seat's view shows, their work is bounded, and the
// same arguments always give the same turn. Any thread may call them.

#include "game/rules.h"

namespace game {

/// A whole turn for the viewer. It is empty off turn.
Actions computerTurn(const Rules& rules, const View& view, Level level, std::uint64_t seed);

/// A few legal actions chosen by chance, for tests and benchmarks.
Actions randomTurn(const Rules& rules, const View& view, std::uint64_t seed);

} // namespace game
