#pragma once

// Who may be invited.

#include "service/core/transaction.h"

namespace service {

struct Guests {
    /// Those on whom the organiser spends the one invitation that comes before friendship.
    std::vector<PlayerId> notYetFriends;
    /// The finished game whose one rematch this is.
    std::optional<Game> rematched;
};

/// Refuses unless the caller may bring these seats together.
Guests admitGuests(Transaction& tx, const Caller& caller, const std::vector<protocol::Seat>& seats,
                   std::optional<GameId> rematch);

/// Records what the invitation has used up.
void spendInvitations(Transaction& tx, Guests guests, const Game& invitation);

} // namespace service
