#include "models/social/search_model.h"

#include "models/texts/refusal_text.h"
#include "net/session.h"
#include "protocol/players.h"

namespace models {

void SearchModel::start()
{
    followRelations(session(), this, [this] { show(m_remark); });
    connect(&session().status, &net::Status::changed, this, &SearchModel::ask);
    ask();
}

void SearchModel::setText(const QString& text)
{
    const QString trimmed = text.trimmed();
    if (std::exchange(m_text, trimmed) != trimmed)
        ask();
}

void SearchModel::ask()
{
    if (m_text.isEmpty()) {
        m_players.clear();
        return show(tr("Type the start of a name, or paste a player ID."));
    }
    if (std::exchange(m_asking, true))
        return;
    const auto onAnswer = [this, asked = m_text](const net::Answer<protocol::FoundPlayers>& found) {
        m_asking = false;
        if (found && !m_text.isEmpty())
            take(found->players);
        if (asked != m_text)
            return ask();
        if (!found) {
            m_players.clear();
            show(tr("Searching needs the service. %1").arg(RefusalText::of(found.error())));
        }
    };
    session().channel.call(protocol::PlayersSearch{m_text}, this, onAnswer);
}

void SearchModel::take(const std::vector<protocol::Player>& players)
{
    m_players = players;
    show(players.empty() ? tr("Nobody here has a name that begins so, or that ID.") : QString());
}

void SearchModel::show(const QString& remark)
{
    std::vector<Person> rows;
    rows.reserve(m_players.size());
    for (const protocol::Player& player : m_players)
        rows.push_back(Person::of(player, relationTo(session(), player.id),
                                  session().friends.online().contains(player.id)));
    m_found.assign(rows);
    m_remark = remark;
    emit changed();
}

} // namespace models
