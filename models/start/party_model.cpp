#include "models/start/party_model.h"

#include "game/builtin.h"
#include "game/party.h"
#include "models/texts/content_text.h"
#include "net/profile.h"

namespace models {
namespace {

constexpr char partyPreference[] = "party";
constexpr std::size_t guardianCount = game::partySize - 1;

} // namespace

game::Party rememberedParty(const net::Profile& profile)
{
    const game::Content& content = game::builtinContent();
    const auto party = profile.preference<game::Party>(partyPreference);
    return party && game::checkParty(content, *party) ? *party : game::defaultParty(content);
}

void PartyModel::start()
{
    connect(&client().profile(), &net::Profile::preferenceChanged, this, &PartyModel::recall);
    recall();
}

void PartyModel::recall()
{
    m_party = rememberedParty(client().profile());
    refresh();
}

QStringList PartyModel::members() const
{
    QStringList heroes{QString::fromStdString(m_party.mage)};
    for (const std::string& guardian : m_party.guardians)
        heroes << QString::fromStdString(guardian);
    return heroes;
}

bool PartyModel::isComplete() const
{
    return m_party.guardians.size() == guardianCount;
}

void PartyModel::choose(const QString& hero)
{
    const game::Content& content = game::builtinContent();
    const std::string id = hero.toStdString();
    const auto index = content.findHero(id);
    if (!index)
        return;

    if (content.hero(*index).role == game::Role::Mage) {
        m_party.mage = id;
    } else if (std::erase(m_party.guardians, id) == 0) {
        if (isComplete())
            m_party.guardians.erase(m_party.guardians.begin());
        m_party.guardians.push_back(id);
    }
    if (isComplete())
        client().profile().setPreference(partyPreference, m_party);
    refresh();
}

void PartyModel::refresh()
{
    const QStringList chosen = members();
    std::vector<HeroChoice> mages;
    std::vector<HeroChoice> guardians;
    for (const game::Hero& hero : game::builtinContent().heroes) {
        if (hero.set != game::builtinContent().sets.front().id)
            continue;
        const QString id = QString::fromStdString(hero.id);
        (hero.role == game::Role::Mage ? mages : guardians)
            .push_back({id, ContentText::name(hero.name), chosen.contains(id)});
    }
    m_mages.assign(mages);
    m_guardians.assign(guardians);
    emit changed();
}

} // namespace models
