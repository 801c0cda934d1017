#pragma once

// Friends, and nobody else, hear when a player's first device connects and the last one leaves.

#include "service/core/transaction.h"

namespace service {

/// Call it before the effect that signs the connection in.
void announceArrival(Transaction& tx, PlayerId player);
/// Call it after a connection has stopped being this player's.
void announceDeparture(Transaction& tx, PlayerId player);
/// Tells each of two new friends if the other is there.
void introduceFriends(Transaction& tx, PlayerId one, PlayerId other);

} // namespace service
