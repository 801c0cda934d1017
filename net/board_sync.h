#pragma once

#include "net/board_cache.h"
#include "net/connection.h"
#include "net/game_cache.h"

namespace net {

/// Keeps the cached board current for the game that is on screen.
class BoardSync : public QObject {
    Q_OBJECT

public:
    BoardSync(Channel& channel, Connection& connection, const Status& status, GameCache& games,
              BoardCache& boards);

    /// Until `viewer` is destroyed the player is present in the game, and its board is fetched
    /// after each change and each reconnection.
    void watch(protocol::GameId game, const QObject* viewer);
    /// The player has watched the turns below `turn`.
    void markSeen(protocol::GameId game, int turn);

signals:
    /// The service answered, but with no board that this program can show.
    void failed(protocol::GameId game, const protocol::Error& error);

private:
    struct Watch {
        int viewers = 0;
        bool fetching = false;
        /// Of the last board fetched on this connection.
        std::optional<qint64> revision;
    };

    void unwatch(protocol::GameId game);
    void refresh(protocol::GameId game);
    void refreshAll();
    void onOpened(const protocol::Board& board);
    void fetchPin(const std::string& hash, const protocol::Board& board);
    void onFailed(protocol::GameId game, const protocol::Error& error);

    Channel& m_channel;
    const Status& m_status;
    GameCache& m_games;
    BoardCache& m_boards;
    std::map<protocol::GameId, Watch> m_watches;
};

} // namespace net
