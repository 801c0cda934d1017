#pragma once

#include "game/map.h"

#include <QCoreApplication>
#include <QStringList>

namespace models {

/// The map's grid of characters, which is what a MapStamp draws. No map gives no rows.
QStringList mapRows(const game::Map* map);

class MapText {
    Q_DECLARE_TR_FUNCTIONS(MapText)

public:
    /// A player's map is marked as one, so that it cannot pass for a built-in map of its name.
    static QString name(const game::Map& map);
    /// "11 × 7 · up to 2 seats"
    static QString facts(const game::Map& map);
};

} // namespace models
