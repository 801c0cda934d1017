#include "models/start/hero_sheet.h"

#include "game/builtin.h"
#include "models/texts/content_text.h"

namespace models {

void HeroSheet::setHero(const QString& id)
{
    const game::Content& content = game::builtinContent();
    const auto index = content.findHero(id.toStdString());
    if (!index || id == m_hero)
        return;

    const game::Hero& hero = content.hero(*index);
    m_hero = id;
    m_name = ContentText::name(hero.name);
    m_motto = ContentText::name(hero.motto);
    m_health = hero.health;
    m_attack = hero.attack;
    m_move = hero.move;
    m_range = hero.range;
    m_abilityName = ContentText::name(hero.ability.name);
    m_abilityText = ContentText::ability(hero.ability, content.numbers);
    m_abilityArt = ContentText::abilityArt(hero.ability.trait);

    std::vector<SheetCard> cards;
    for (const game::CardIndex each : hero.cards) {
        const game::Card& card = content.card(each);
        cards.push_back({QString::fromStdString(card.id), ContentText::name(card.name), card.cost,
                         ContentText::card(card), ContentText::reach(card)});
    }
    std::ranges::stable_sort(cards, {}, &SheetCard::cost);
    m_cards.assign(cards);
    emit changed();
}

} // namespace models
