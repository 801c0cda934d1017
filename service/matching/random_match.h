#pragma once

#include "service/core/transaction.h"

namespace service {

/// Once no block keeps two players apart: `player` gives up waiting requests to join the other's.
void pairWaitingRequests(Transaction& tx, PlayerId player, PlayerId other);

} // namespace service
