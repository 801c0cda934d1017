#pragma once

#include "game/table.h"
#include "service/core/transaction.h"

namespace service {

/// Enters a game that has just ended in its players' records and ratings, if it counts.
void recordResult(Transaction& tx, Game& game, const game::Flow& flow);

} // namespace service
