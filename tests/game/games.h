#pragma once

// Whole games with parties and an order of play that are drawn by chance.

#include "game/random.h"
#include "game/referee.h"

#include <functional>

struct Match {
    game::Rules rules;
    game::State state;
};

/// A seat for each entry of `teams`.
Match startMatch(const game::Rules& rules, const std::vector<int>& teams, game::Random& random,
                 game::Objective objective);

/// With the built-in heroes, on a built-in map that fits.
Match startMatch(const std::vector<int>& teams, game::Random& random,
                 game::Objective objective = game::Objective::Shrines);

using TurnWatcher = std::function<void(const game::Rules&, const game::State& before,
                                       const game::Actions&, const game::Step&)>;

/// Plays random turns to the end, with any number of seats that fits, in random teams.
void playRandomGame(const game::Rules& rules, game::Objective objective, std::uint64_t seed,
                    const TurnWatcher& watcher);
