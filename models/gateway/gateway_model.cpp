#include "models/gateway/gateway_model.h"

#include "models/shell/deadlines.h"
#include "net/session.h"
#include "protocol/matching.h"

namespace models {

void GatewayModel::start()
{
    m_games.follow(session());
}

void GatewayModel::withdraw(const QString& gameId)
{
    const auto game = protocol::GameId::fromText(gameId);
    if (!session().outbox.unsent<protocol::MatchWithdraw>(game))
        session().outbox.post(protocol::MatchWithdraw{game});
}

void GatewayModel::drop(const QString& gameId)
{
    dropOverdue(session(), protocol::GameId::fromText(gameId));
}

} // namespace models
