#include "models/social/friends_model.h"

#include "net/session.h"

namespace models {

void FriendsModel::start()
{
    followRelations(session(), this, [this] { refresh(); });
    refresh();
}

void FriendsModel::refresh()
{
    net::FriendCache& friends = session().friends;
    const QSet<protocol::PlayerId> pending = pendingPlayers(session());
    std::map<Relation::Kind, std::vector<Person>> sections;
    const auto list = [&](const protocol::Player& player, Relation::Kind section) {
        const Relation::Kind shown = pending.contains(player.id) ? Relation::Pending : section;
        sections[section].push_back(
            Person::of(player, shown, friends.online().contains(player.id)));
    };
    for (const protocol::Friend& entry : friends.list().friends)
        list(entry.player, relationOf(entry.state));
    for (const protocol::Player& player : friends.list().blocked)
        list(player, Relation::Blocked);

    std::vector<Person> rows;
    for (const auto& [section, title] : {std::pair(Relation::Received, tr("Requests received")),
                                         std::pair(Relation::Friend, tr("Friends")),
                                         std::pair(Relation::Sent, tr("Requests sent")),
                                         std::pair(Relation::Blocked, tr("Blocked"))}) {
        std::vector<Person>& people = sections[section];
        if (!people.empty())
            rows.push_back({.name = title, .headed = static_cast<int>(people.size())});
        sortForChoosing(people);
        rows.insert(rows.end(), people.begin(), people.end());
    }
    m_people.assign(rows);
}

} // namespace models
