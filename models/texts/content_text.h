#pragma once

#include "game/content.h"

#include <QCoreApplication>

namespace models {

/// What heroes and cards do, worded from their data so that text and rules cannot disagree.
class ContentText {
    Q_DECLARE_TR_FUNCTIONS(ContentText)

public:
    /// Translates a name or motto that stands in the data, in English.
    static QString name(const std::string& english);
    /// "Deal 3 to a foe. Push 2."
    static QString card(const game::Card& card);
    /// "Range 3", or where else it is cast.
    static QString reach(const game::Card& card);
    static QString ability(const game::Ability& ability, const game::Numbers& numbers);
    /// A picture in resources/art.
    static QString abilityArt(game::Trait trait);

private:
    static QString effect(const game::Effect& effect, const game::Card& card, bool sameAsLast);
    static QString damage(const game::Effect& effect, const QString& whom, bool sameAsLast);
    static QString foes(game::Area area, const game::Card& card);
    static QString allies(game::Area area, const game::Card& card);
    static QString building(const game::Effect& effect);
};

} // namespace models
