#include "models/social/social.h"

#include "models/social/person.h"
#include "net/session.h"

namespace models {
namespace {

/// Once, however often it is clicked.
template <class Request>
void post(net::Session& session, const QString& playerId)
{
    const auto player = protocol::PlayerId::fromText(playerId);
    if (!pendingPlayers(session).contains(player))
        session.outbox.post(Request{{player}});
}

} // namespace

void Social::add(const QString& playerId)
{
    post<protocol::FriendsAdd>(session(), playerId);
}

void Social::remove(const QString& playerId)
{
    post<protocol::FriendsRemove>(session(), playerId);
}

void Social::block(const QString& playerId)
{
    post<protocol::PlayersBlock>(session(), playerId);
}

void Social::unblock(const QString& playerId)
{
    post<protocol::PlayersUnblock>(session(), playerId);
}

void Social::showCard(const QString& playerId, const QString& name)
{
    client().navigator()->open("profile", {{"playerId", playerId}, {"name", name}});
}

void Social::invite(const QString& playerId, const QString& name)
{
    client().navigator()->open("invitation", {{"guestId", playerId}, {"guestName", name}});
}

} // namespace models
