#pragma once

#include "game/setup.h"

namespace service {

/// Everyone owns the core set, and so far nothing else.
bool isOwned(std::string_view set);

/// The party that was asked for or the default one, or a refusal.
game::Party playableParty(const std::optional<game::Party>& asked);

} // namespace service
