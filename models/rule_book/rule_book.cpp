#include "models/rule_book/rule_book.h"

#include "game/builtin.h"
#include "models/texts/content_text.h"

namespace models {

RuleBook::RuleBook(QObject* parent)
    : QObject(parent)
{
    const game::Content& content = game::builtinContent();
    m_chapters.assign(Chapters::of(content.numbers));
    turnTo(0);
    showHero(QString::fromStdString(content.heroes.front().id));
}

void RuleBook::turnTo(int place)
{
    m_place = std::clamp(place, 0, m_chapters.count());
    if (m_place < m_chapters.count()) {
        m_chapter = m_chapters.rows()[m_place];
        m_rules.assign(m_chapter.rules);
        m_exhibits.assign(m_chapter.exhibits);
    }
    emit changed();
}

void RuleBook::showHero(const QString& hero)
{
    m_hero = hero;
    std::vector<HeroChoice> heroes;
    for (const game::Hero& each : game::builtinContent().heroes) {
        const QString id = QString::fromStdString(each.id);
        heroes.push_back({id, ContentText::name(each.name), id == hero});
    }
    m_heroes.assign(heroes);
    emit changed();
}

} // namespace models
