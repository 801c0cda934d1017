#include "models/texts/map_text.h"

#include "models/texts/content_text.h"
#include "models/texts/game_text.h"

namespace models {

QStringList mapRows(const game::Map* map)
{
    if (!map)
        return {};
    return QString::fromStdString(map->text).split('\n', Qt::SkipEmptyParts).last(map->height);
}

QString MapText::name(const game::Map& map)
{
    if (map.isCustom())
        return tr("Custom: %1").arg(GameText::isolated(QString::fromStdString(map.name)));
    return ContentText::name(map.name);
}

QString MapText::facts(const game::Map& map)
{
    const QString size = tr("%1 × %2").arg(map.width).arg(map.height);
    if (map.seats() < game::minSeats)
        return size;
    return tr("%1 · up to %n seat(s)", nullptr, map.seats()).arg(size);
}

} // namespace models
