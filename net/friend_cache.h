#pragma once

#include "net/cache.h"
#include "protocol/friends.h"

#include <QSet>

namespace net {

/// The one copy of the player's friends that every view reads. Its revision only rises.
class FriendCache : public QObject {
    Q_OBJECT

public:
    explicit FriendCache(Cache& cache);

    const protocol::FriendList& list();
    /// Null for a player who is not listed.
    const protocol::Friend* find(protocol::PlayerId player);
    bool isBlocked(protocol::PlayerId player);
    void store(const protocol::FriendList& list);

    /// Not stored, since it means nothing without a connection.
    const QSet<protocol::PlayerId>& online() const { return m_online; }
    void setOnline(const QSet<protocol::PlayerId>& players);

signals:
    void changed();

private:
    Cache& m_cache;
    std::optional<protocol::FriendList> m_list;
    QSet<protocol::PlayerId> m_online;
};

} // namespace net
