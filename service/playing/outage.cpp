#include "service/playing/outage.h"

#include "service/store/games.h"

namespace service {

void noteAlive(Transaction& tx)
{
    // An idle service leaves the disk alone.
    if (store::anyGameInPlay(tx.db))
        store::markAlive(tx.db, tx.now);
}

void giveBackOutage(sql::Database& db, Time now)
{
    const std::vector<GameId> games = store::gamesInPlay(db);
    const Time alive = store::lastAlive(db);
    if (games.empty() || now <= alive)
        return;
    for (const GameId id : games)
        store::postponeDeadline(db, id, alive, now);
    store::markAlive(db, now);
}

} // namespace service
