#pragma once

#include "net/board_cache.h"
#include "net/connection.h"

#include <set>

namespace net {

/// The maps of listed games. A custom one is fetched when it is first wanted, and then cached.
class GameMaps : public QObject {
    Q_OBJECT

public:
    GameMaps(Channel& channel, const Status& status, BoardCache& boards);

    /// Null if the game has no map yet, or this program does not have it yet.
    std::shared_ptr<const game::Map> of(const protocol::Game& game);

signals:
    /// A map that was missing is worth asking for again.
    void changed();

private:
    void fetch(const std::string& hash);

    Channel& m_channel;
    const Status& m_status;
    BoardCache& m_boards;
    /// On their way, or refused on this connection.
    std::set<std::string> m_asked;
};

} // namespace net
