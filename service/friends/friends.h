#pragma once

#include "service/core/transaction.h"

namespace service {

/// Accepts the organiser's friend request, if it still stands and this was its one invitation.
void befriendOrganiser(Transaction& tx, PlayerId player, const Game& invitation);

} // namespace service
