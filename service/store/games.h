#pragma once

// Games as they stand in lists. `Game::group` depends on who looks, and is left at its default.

#include "service/store/store.h"

#include <chrono>

namespace service::store {

std::optional<Game> findGame(Database& db, GameId id);
/// Null if there is no game yet.
GameId newestGame(Database& db);

/// The oldest request for a random opponent that is not this player's own.
std::optional<GameId> oldestSearch(Database& db, PlayerId notOf);
int countSearches(Database& db, PlayerId player);

std::vector<GameId> gamesInPlay(Database& db);
bool anyGameInPlay(Database& db);
std::vector<GameId> gamesAwaitingComputer(Database& db);

/// Without seats: see addSeat().
void addGame(Database& db, const Game& game, PlayerId creator, std::chrono::milliseconds turnTime);
void saveStatus(Database& db, const Game& game);
/// Saves what changes from turn to turn, and moves the game to the end of its players' changes.
void saveProgress(Database& db, const Game& game);
/// Adds the time from `alive`, or from the game's last change if that is later, until `now`.
void postponeDeadline(Database& db, GameId game, Time alive, Time now);

} // namespace service::store
