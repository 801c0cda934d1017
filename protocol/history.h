#pragma once

#include "protocol/playing.h"

namespace protocol {

/// A game's turns as the caller may see them: some of them in a reply, and all in a client's cache.
struct History {
    /// Whether the game is over, so that every seat's cards are named.
    bool revealed = false;
    /// With turn 0: the view that its events begin from.
    std::optional<game::View> opening;
    /// With `opening`, once revealed: each seat's first hand.
    std::vector<game::Cards> hands;
    std::vector<PlayedTurn> turns;
    bool more = false;
    SPELLPOST_FIELDS(revealed, opening, hands, turns, more)
};

struct GameHistory {
    static constexpr std::string_view method = "game.history";
    using Reply = History;

    GameId game;
    /// The first turn wanted. The default is 0.
    std::optional<int> from;
    SPELLPOST_FIELDS(game, from)
};

} // namespace protocol
