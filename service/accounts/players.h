#pragma once

#include "service/core/transaction.h"

namespace service {

/// The player, or a refusal.
Player knownPlayer(Transaction& tx, PlayerId id);

/// One of the core heroes.
std::string defaultAvatar(PlayerId player);

} // namespace service
