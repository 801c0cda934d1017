#pragma once

#include "game/action.h"
#include "game/event.h"
#include "game/view.h"
#include "protocol/types.h"

#include <map>

namespace protocol {

struct GamesPage {
    std::vector<Game> games;
    QString cursor;
    bool more = false;
    SPELLPOST_FIELDS(games, cursor, more)
};

struct GamesList {
    static constexpr std::string_view method = "games.list";
    using Reply = GamesPage;

    std::optional<QString> since;
    SPELLPOST_FIELDS(since)
};

struct GameChanged {
    static constexpr std::string_view method = "game.changed";

    Game game;
    SPELLPOST_FIELDS(game)
};

struct PlayedTurn {
    int turn = 0;
    std::vector<game::Event> events;
    SPELLPOST_FIELDS(turn, events)
};

/// Names the hero and card data and the map that a game began with, by the hashes of their text.
struct Pins {
    std::string content;
    std::string map;
    SPELLPOST_FIELDS(content, map)
};

struct Board {
    Game game;
    game::View view;
    std::map<std::string, std::string> checksums;
    std::vector<PlayedTurn> unseen;
    /// With unseen turns: the view that their events turn into `view`.
    std::optional<game::View> before;
    Pins pins;
    SPELLPOST_FIELDS(game, view, checksums, unseen, before, pins)
};

struct GameOpen {
    static constexpr std::string_view method = "game.open";
    using Reply = Board;

    GameId game;
    SPELLPOST_FIELDS(game)
};

struct PinnedText {
    std::string text;
    SPELLPOST_FIELDS(text)
};

/// Fetches what a pin names, for a client that was built with other data.
struct PinGet {
    static constexpr std::string_view method = "pin.get";
    using Reply = PinnedText;

    std::string hash;
    SPELLPOST_FIELDS(hash)
};

struct GameSeen {
    static constexpr std::string_view method = "game.seen";
    using Reply = Empty;

    GameId game;
    int turn = 0;
    SPELLPOST_FIELDS(game, turn)
};

struct GameClose {
    static constexpr std::string_view method = "game.close";
    using Reply = Empty;

    GameId game;
    SPELLPOST_FIELDS(game)
};

struct GamePresence {
    static constexpr std::string_view method = "game.presence";

    GameId game;
    std::vector<SeatIndex> present;
    SPELLPOST_FIELDS(game, present)
};

struct GameTurn {
    static constexpr std::string_view method = "game.turn";
    using Reply = GameReply;

    GameId game;
    int turn = 0;
    std::vector<game::Action> actions;
    SPELLPOST_FIELDS(game, turn, actions)
};

struct GameResign {
    static constexpr std::string_view method = "game.resign";
    using Reply = GameReply;

    GameId game;
    SPELLPOST_FIELDS(game)
};

struct GameDrop {
    static constexpr std::string_view method = "game.drop";
    using Reply = GameReply;

    GameId game;
    SeatIndex seat;
    /// The turn that the caller saw overdue. With it, a request that arrives late drops nobody.
    std::optional<int> turn;
    SPELLPOST_FIELDS(game, seat, turn)
};

} // namespace protocol
