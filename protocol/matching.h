#pragma once

// The ways in which a game begins.

#include "protocol/types.h"

namespace protocol {

struct MatchRandom {
    static constexpr std::string_view method = "match.random";
    using Reply = GameReply;

    std::optional<game::Party> party;
    SPELLPOST_FIELDS(party)
};

struct MatchWithdraw {
    static constexpr std::string_view method = "match.withdraw";
    using Reply = GameReply;

    GameId game;
    SPELLPOST_FIELDS(game)
};

struct SeatPlan {
    std::optional<PlayerId> player;
    std::optional<game::Level> bot;
    std::optional<int> team;
    SPELLPOST_FIELDS(player, bot, team)
};

inline constexpr std::chrono::minutes shortestTurnTime{1};
inline constexpr std::chrono::days longestTurnTime{30};

struct InviteSend {
    static constexpr std::string_view method = "invite.send";
    using Reply = GameReply;

    std::vector<SeatPlan> seats;
    std::optional<std::string> map;
    std::optional<game::Objective> objective;
    std::optional<game::Party> party;
    /// In milliseconds. The default is the service's.
    std::optional<qint64> turnTime;
    std::optional<GameId> rematch;
    /// A player's own map, in place of `map`.
    std::optional<std::string> mapText;
    SPELLPOST_FIELDS(seats, map, objective, party, turnTime, rematch, mapText)
};

struct InviteAnswer {
    static constexpr std::string_view method = "invite.answer";
    using Reply = GameReply;

    GameId game;
    bool accept = false;
    std::optional<game::Party> party;
    SPELLPOST_FIELDS(game, accept, party)
};

} // namespace protocol
