#pragma once

#include "protocol/types.h"

namespace protocol {

SPELLPOST_ENUM(Friendship, Friend, Sent, Received)

/// Friends and sent requests together.
inline constexpr int mostFriends = 2000;
/// Unanswered requests, sent or received.
inline constexpr int mostRequests = 200;
inline constexpr int mostBlocks = 2000;

/// The `detail` of `too_many`: which of those limits was reached.
SPELLPOST_ENUM(Crowding, Friends, SentRequests, TheirRequests, Blocks)

struct Friend {
    Player player;
    Friendship state = Friendship::Friend;
    /// True for a friend, and for a sent request whose one invitation is unspent. It does not give
    /// away a request that was declined, so `invite.send` may still refuse.
    bool invitable = true;
    SPELLPOST_FIELDS(player, state, invitable)
};

struct FriendList {
    std::vector<Friend> friends;
    std::vector<Player> blocked;
    qint64 revision = 0;
    SPELLPOST_FIELDS(friends, blocked, revision)
};

/// What the requests that change a friendship have in common.
struct AboutPlayer {
    using Reply = FriendList;

    PlayerId player;
    SPELLPOST_FIELDS(player)
};

struct FriendsAdd : AboutPlayer {
    static constexpr std::string_view method = "friends.add";
};

struct FriendsRemove : AboutPlayer {
    static constexpr std::string_view method = "friends.remove";
};

struct PlayersBlock : AboutPlayer {
    static constexpr std::string_view method = "players.block";
};

struct PlayersUnblock : AboutPlayer {
    static constexpr std::string_view method = "players.unblock";
};

struct FriendsList {
    static constexpr std::string_view method = "friends.list";
    using Reply = FriendList;

    SPELLPOST_FIELDS()
};

struct FriendsChanged : FriendList {
    static constexpr std::string_view method = "friends.changed";

    /// Set only by someone's first request, which is the one change that deserves an alert.
    std::optional<Player> asking;
    SPELLPOST_FIELDS(friends, blocked, revision, asking)
};

struct OnlineFriends {
    std::vector<PlayerId> players;
    SPELLPOST_FIELDS(players)
};

/// Which of the caller's friends are connected. `friends.presence` keeps the answer current.
struct FriendsOnline {
    static constexpr std::string_view method = "friends.online";
    using Reply = OnlineFriends;

    SPELLPOST_FIELDS()
};

struct FriendsPresence {
    static constexpr std::string_view method = "friends.presence";

    PlayerId player;
    bool online = false;
    SPELLPOST_FIELDS(player, online)
};

} // namespace protocol
