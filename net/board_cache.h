#pragma once

#include "game/content.h"
#include "game/map.h"
#include "net/cache.h"
#include "protocol/playing.h"

namespace net {

/// The last board fetched for each game, and the data that those games have pinned.
class BoardCache : public QObject {
    Q_OBJECT

public:
    explicit BoardCache(Cache& cache);

    /// Its `unseen` leaves out the turns already watched here. It is out of date while its game's
    /// revision is below the one in the GameCache.
    std::optional<protocol::Board> find(protocol::GameId game);
    void store(const protocol::Board& board);

    /// The turns below this have been watched on this device.
    int seen(protocol::GameId game);
    void setSeen(protocol::GameId game, int turn);

    /// Null if it is neither built in nor stored, which never holds for a stored board's pins.
    std::shared_ptr<const game::Content> content(const std::string& hash);
    std::shared_ptr<const game::Map> map(const std::string& hash);
    void storePin(const std::string& hash, const std::string& text);

signals:
    void changed(protocol::GameId game);

private:
    std::optional<std::string> pinned(const std::string& hash);

    Cache& m_cache;
};

} // namespace net
