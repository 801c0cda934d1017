#include "models/battle/feed.h"

#include "models/texts/game_text.h"

namespace models::battle {

QStringList Feed::names() const
{
    QStringList names;
    for (const protocol::Seat& seat : game()->seats)
        names << GameText::seat(seat);
    return names;
}

} // namespace models::battle
