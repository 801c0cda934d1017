#pragma once

#include "game/computer/judge.h"
#include "game/random.h"

namespace game {

/// Part or all of a turn, and where it leads.
struct Plan {
    Actions actions;
    View view;
    int value = 0;
};

struct Effort {
    /// How many plans are carried from each step to the next.
    std::size_t width = 1;
    /// Up to this much is added to each judgement, by chance.
    int noise = 0;
};

/// A beam search over the viewer's turn. Gives the best plans met on the way, best first: at least
/// one and at most `effort.width`.
std::vector<Plan> searchTurn(const Rules& rules, const Judge& judge, const View& view,
                             Effort effort, Random& random);

} // namespace game
