#pragma once

#include "game/map.h"

#include <QStringList>

namespace models {

/// The map's grid of characters, which is what a MapStamp draws. No map gives no rows.
QStringList mapRows(const game::Map* map);

} // namespace models
