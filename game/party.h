#pragma once

#include "game/content.h"
#include "game/random.h"

namespace game {

/// One mage and two different guardians. The error is a sentence that names what is wrong.
Result<> checkParty(const Content& content, const Party& party);

/// For a player who has not chosen.
Party defaultParty(const Content& content);

/// For a computer's seat. From all heroes, or from those of one `set`.
Party randomParty(const Content& content, Random& random, std::string_view set = {});

} // namespace game
