#include "models/start/party_model.h"

#include "game/builtin.h"
#include "models/start/ownership.h"
#include "models/texts/content_text.h"

namespace models {
namespace {

constexpr std::size_t guardianCount = game::partySize - 1;

} // namespace

void PartyModel::start()
{
    connect(&client().profile(), &net::Profile::preferenceChanged, this, &PartyModel::recall);
    m_catalog.follow(session(), {}, [this] {
        if (const auto sets = ownedSets(session()); std::exchange(m_sets, sets) != sets)
            recall();
    });
}

void PartyModel::recall()
{
    m_party = rememberedParty(client().profile(), session());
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
        rememberParty(client().profile(), m_party);
    refresh();
}

void PartyModel::refresh()
{
    const QStringList chosen = members();
    std::vector<HeroChoice> mages;
    std::vector<HeroChoice> guardians;
    for (const game::Hero* hero : ownedHeroes(session())) {
        const QString id = QString::fromStdString(hero->id);
        (hero->role == game::Role::Mage ? mages : guardians)
            .push_back({id, ContentText::name(hero->name), chosen.contains(id)});
    }
    m_mages.assign(mages);
    m_guardians.assign(guardians);
    emit changed();
}

} // namespace models
