#include "service/playing/outage.h"

#include "service/store/absence.h"

namespace service {

void noteAlive(Transaction& tx)
{
    // An idle service leaves the disk alone.
    if (store::anyClockRuns(tx.db))
        store::markAlive(tx.db, tx.now);
}

void giveBackOutage(sql::Database& db, Time now)
{
    const Time alive = store::lastAlive(db);
    if (!store::anyClockRuns(db) || now <= alive)
        return;
    for (const GameId id : store::gamesWithClocks(db))
        store::postponeDeadline(db, id, alive, now);
    store::postponeReturns(db, now - alive);
    store::markAlive(db, now);
}

} // namespace service
