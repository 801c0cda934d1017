#pragma once

#include "service/core/transaction.h"

namespace service {

/// The set that everyone owns.
inline constexpr std::string_view coreSet = "core";

bool ownsSet(Transaction& tx, PlayerId player, const std::string& set);

/// The party that was asked for or the default one, or a refusal.
game::Party playableParty(Transaction& tx, PlayerId player,
                          const std::optional<game::Party>& asked);

} // namespace service
