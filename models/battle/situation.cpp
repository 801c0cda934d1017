#include "models/battle/situation.h"

#include "models/texts/content_text.h"

namespace models::battle {

QString Situation::heroName(game::UnitIndex unit) const
{
    return ContentText::name(hero(unit).name);
}

std::vector<game::UnitIndex> Situation::units() const
{
    std::vector<game::UnitIndex> all(view.units.size());
    for (int unit = 0; unit < std::ssize(all); ++unit)
        all[unit] = {unit};
    return all;
}

} // namespace models::battle
