#include "models/social/card_model.h"

#include "game/builtin.h"
#include "models/social/person.h"
#include "models/texts/content_text.h"
#include "models/texts/refusal_text.h"
#include "models/texts/time_text.h"

namespace models {

using protocol::PlayerId;

void CardModel::start()
{
    followRelations(session(), this, [this] { refresh(); });
    connect(&session().account, &net::Account::changed, this, &CardModel::refresh);
    m_profile.follow(session(), {PlayerId::fromText(m_playerId)}, [this] { refresh(); });
}

void CardModel::refresh()
{
    const auto id = PlayerId::fromText(m_playerId);
    const auto& profile = m_profile.reply();
    std::optional<protocol::Player> player;
    if (id == session().account.id())
        player = session().account.player();
    else if (const protocol::Friend* entry = session().friends.find(id))
        player = entry->player;
    else if (profile)
        player = profile->player;
    if (player) {
        m_name = player->name;
        m_avatar = avatarOf(*player);
    }

    m_relation = relationTo(session(), id);
    m_remark = remark();
    if (profile)
        takeFigures(*profile);
    else if (m_profile.problem())
        m_absence =
            tr("The figures come from the service. %1").arg(RefusalText::of(*m_profile.problem()));
    else
        m_absence = tr("Fetching the figures…");
    emit changed();
}

void CardModel::takeFigures(const protocol::PlayerProfile& profile)
{
    m_absence.clear();
    m_rating = profile.rating;
    m_history = {profile.history.begin(), profile.history.end()};
    m_record = {profile.wins, profile.losses, profile.draws};
    m_headToHead = {profile.headToHead.wins, profile.headToHead.losses, profile.headToHead.draws};

    const game::Content& content = game::builtinContent();
    std::vector<Favourite> favourites;
    for (const protocol::HeroUse& use : profile.favourites) {
        if (const auto hero = content.findHero(use.hero))
            favourites.push_back({QString::fromStdString(use.hero),
                                  ContentText::name(content.hero(*hero).name), use.games});
    }
    m_favourites.assign(favourites);
}

QString CardModel::remark() const
{
    const auto& profile = m_profile.reply();
    if (profile && profile->awayUntil > session().status.now() && m_relation != Relation::Self) {
        const std::chrono::milliseconds left(*profile->awayUntil - session().status.now());
        return tr("On vacation for up to %1").arg(TimeText::span(left));
    }
    switch (m_relation) {
    case Relation::Friend:
        return session().friends.online().contains(PlayerId::fromText(m_playerId))
            ? tr("Your friend · online")
            : tr("Your friend");
    case Relation::Sent:
        return tr("Has your friend request");
    case Relation::Received:
        return tr("Wants to be your friend");
    case Relation::Blocked:
        return tr("Blocked");
    case Relation::Pending:
        return tr("Waiting to be sent");
    default:
        return {};
    }
}

} // namespace models
