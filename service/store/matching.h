#pragma once

// Games that have not begun: requests for a random opponent, and invitations.

#include "service/store/store.h"

namespace service::store {

/// Oldest first.
std::vector<GameId> searchesOf(Database& db, PlayerId player);
void saveSearchRating(Database& db, GameId search, int rating);

struct Search {
    GameId game;
    int rating = 0;
    SPELLPOST_FIELDS(game, rating)
};

/// The requests that are next above and below a rating, the oldest of equals, leaving out those of
/// the player, of `avoided`, and of anyone who blocks the player or is blocked by them.
std::vector<Search> searchesAround(Database& db, int rating, PlayerId player, PlayerId avoided);

/// Null before a player's first duel.
PlayerId lastOpponent(Database& db, PlayerId player);
void saveLastOpponent(Database& db, PlayerId player, PlayerId opponent);

int countInvitations(Database& db, PlayerId organiser);
int countSoloGames(Database& db, PlayerId player);
/// The open invitations that hold both players.
std::vector<GameId> invitationsHolding(Database& db, PlayerId player, PlayerId other);

std::vector<SeatIndex> playOrder(Database& db, GameId game);
void saveInvitation(Database& db, GameId game, const std::vector<SeatIndex>& order, bool solo);
void saveRematch(Database& db, const Game& game);

} // namespace service::store
