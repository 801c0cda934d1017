#pragma once

// Vacations, stopped clocks, and when to look for abandoned games.

#include "service/store/store.h"

namespace service::store {

struct Leave {
    std::optional<Time> awayUntil;
    /// When the allowance is whole again. It means nothing while away.
    Time rested = 0;
    SPELLPOST_FIELDS(awayUntil, rested)
};

Leave leaveOf(Database& db, PlayerId player);
void saveLeave(Database& db, PlayerId player, const Leave& leave);
/// Those whose vacation ends by `time`, the earliest first.
std::vector<PlayerId> playersDueBack(Database& db, Time time, int limit);
void postponeReturns(Database& db, qint64 delay);

qint64 timeLeft(Database& db, GameId game);
void saveTimeLeft(Database& db, GameId game, qint64 left);

/// Invitations and games in play, the longest due first.
std::vector<GameId> gamesToReview(Database& db, Time now, int limit);
void saveReview(Database& db, GameId game, Time review);

/// Games in play, invitations, and the requests of players who are away.
std::vector<GameId> gamesWithClocks(Database& db);
/// Whether any game is in play, any invitation open, or any player away.
bool anyClockRuns(Database& db);
/// Adds the time from `alive`, or from the game's last change if that is later, until `now`.
void postponeDeadline(Database& db, GameId game, Time alive, Time now);

} // namespace service::store
