#pragma once

#include "service/core/sessions.h"

namespace service {

/// Who has which game open. A seat is present while any of its player's devices is.
class Presence {
public:
    explicit Presence(Sessions& sessions)
        : m_sessions(sessions)
    {
    }

    void enter(GameId game, SeatIndex seat, ConnectionId connection);
    void leave(GameId game, ConnectionId connection);
    void leaveAll(ConnectionId connection);

private:
    using Visitors = QHash<ConnectionId, SeatIndex>;

    void announce(GameId game, const Visitors& visitors, const QList<ConnectionId>& listeners);

    Sessions& m_sessions;
    QHash<GameId, Visitors> m_visitors;
    QMultiHash<ConnectionId, GameId> m_openGames;
};

} // namespace service
