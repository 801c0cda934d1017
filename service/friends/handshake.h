#pragma once

// The rules of friendship between two players, as values.

#include "protocol/friends.h"

namespace service {

/// The numbers are those in the store.
enum class Word { Undecided = -1, No = 0, Yes = 1 };

/// What one player holds towards another.
struct Side {
    /// Always No while this side blocks.
    Word word = Word::Undecided;
    /// Whether it has ever said yes.
    bool asked = false;
    bool blocks = false;
    /// The one invitation that it may send before they are friends.
    std::optional<protocol::GameId> invitation;

    bool operator==(const Side&) const = default;
};

/// All that a player's list shows of another. It is the same whether that one has not answered,
/// has declined, or blocks.
struct Entry {
    std::optional<protocol::Friendship> state;
    bool invitable = false;
    bool blocked = false;

    bool operator==(const Entry&) const = default;
};

struct Bond {
    Side mine;
    Side theirs;

    Bond reversed() const { return {theirs, mine}; }
    Entry entry() const;
    bool areFriends() const { return mine.word == Word::Yes && theirs.word == Word::Yes; }
    bool isBlocked() const { return mine.blocks || theirs.blocks; }
    /// Whether my request is unanswered, and its one invitation unspent.
    bool allowsFirstInvitation() const;

    void add();
    void remove();
    void block();
    void unblock();

    bool operator==(const Bond&) const = default;
};

} // namespace service
