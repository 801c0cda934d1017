#pragma once

// Whole games on the built-in heroes and maps.

#include "game/random.h"
#include "game/referee.h"

#include <functional>

struct Match {
    game::Rules rules;
    game::State state;
};

/// A seat for each entry of `teams`. The parties, the order and a map that fits are drawn.
Match startMatch(const std::vector<int>& teams, game::Random& random);

using TurnWatcher = std::function<void(const game::Rules&, const game::State& before,
                                       const game::Actions&, const game::Step&)>;

/// Plays random turns to the end, with 2 to 8 seats in random teams, and gives the last state.
game::State playRandomGame(std::uint64_t seed, const TurnWatcher& watcher);
