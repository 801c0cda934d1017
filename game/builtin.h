#pragma once

// The data that is compiled in. Each is parsed on first use, and lives as long as the program.

#include "game/content.h"
#include "game/map.h"

namespace game {

const Content& builtinContent();

/// By their number of seats, then by ID.
const std::vector<Map>& builtinMaps();

/// Null if there is no such map.
const Map* builtinMap(std::string_view id);

} // namespace game
