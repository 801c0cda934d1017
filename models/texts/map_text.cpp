#include "models/texts/map_text.h"

namespace models {

QStringList mapRows(const game::Map* map)
{
    if (!map)
        return {};
    return QString::fromStdString(map->text).split('\n', Qt::SkipEmptyParts).last(map->height);
}

} // namespace models
