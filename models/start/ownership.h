#pragma once

#include "game/content.h"

namespace net {
class Profile;
class Session;
} // namespace net

namespace models {

/// By what this service last said. Until it has said anything, only the core set is owned.
std::vector<std::string> ownedSets(net::Session& session);
std::vector<const game::Hero*> ownedHeroes(net::Session& session);

/// The party that the player last completed if they own it here, or else the default one.
game::Party rememberedParty(const net::Profile& profile, net::Session& session);
void rememberParty(net::Profile& profile, const game::Party& party);

} // namespace models
