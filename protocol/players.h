#pragma once

// Finding other players, and how they have done.

#include "protocol/types.h"

namespace protocol {

inline constexpr int mostFoundPlayers = 20;

struct FoundPlayers {
    std::vector<Player> players;
    SPELLPOST_FIELDS(players)
};

/// By the start of a name in any case or Unicode form, or by a whole player ID.
struct PlayersSearch {
    static constexpr std::string_view method = "players.search";
    using Reply = FoundPlayers;

    QString text;
    SPELLPOST_FIELDS(text)
};

struct Record {
    int wins = 0;
    int losses = 0;
    int draws = 0;
    SPELLPOST_FIELDS(wins, losses, draws)
};

struct HeroUse {
    std::string hero;
    int games = 0;
    SPELLPOST_FIELDS(hero, games)
};

struct PlayerProfile {
    Player player;
    int rating = 0;
    int wins = 0;
    int losses = 0;
    int draws = 0;
    /// The latest ratings, oldest first, ending with `rating`. It begins with the rating before.
    std::vector<int> history;
    /// Up to three, most played first.
    std::vector<HeroUse> favourites;
    /// The caller's results against this player.
    Record headToHead;
    /// While on vacation: when the allowance runs out.
    std::optional<Time> awayUntil;
    SPELLPOST_FIELDS(player, rating, wins, losses, draws, history, favourites, headToHead,
                     awayUntil)
};

struct PlayersProfile {
    static constexpr std::string_view method = "players.profile";
    using Reply = PlayerProfile;

    PlayerId player;
    SPELLPOST_FIELDS(player)
};

struct Standing {
    /// From 1, and shared by equal ratings. Null for a player with no rated game.
    std::optional<int> rank;
    Player player;
    int rating = 0;
    int wins = 0;
    int losses = 0;
    int draws = 0;
    SPELLPOST_FIELDS(rank, player, rating, wins, losses, draws)
};

inline constexpr int leaderboardPageSize = 50;

struct LeaderboardPage {
    std::vector<Standing> standings;
    /// The players on all pages.
    int total = 0;
    /// The caller's, whichever page it is on.
    Standing own;
    /// The page that lists the caller, which a shared rank cannot tell.
    std::optional<int> ownPage;
    SPELLPOST_FIELDS(standings, total, own, ownPage)
};

/// Everyone with a rated game, or the caller and all their friends.
struct LeaderboardGet {
    static constexpr std::string_view method = "leaderboard.get";
    using Reply = LeaderboardPage;

    bool friends = false;
    /// From 0.
    int page = 0;
    SPELLPOST_SPARSE_FIELDS(friends, page)
};

} // namespace protocol
