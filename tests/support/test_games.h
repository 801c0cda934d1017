#pragma once

// Steps that the stories of many tests share.

#include "tests/support/test_client.h"
#include "tests/support/test_service.h"

namespace support {

/// Pairs two players by random match. The joiner holds seat 1, and is on turn.
protocol::Game startDuel(TestClient& waiter, TestClient& joiner);

/// The caller in seat 0, then an easy computer for each further entry of `teams`.
protocol::Game startAgainstComputers(TestClient& client, const std::vector<int>& teams);

/// Opens the game and plans a few legal actions, under the built-in data.
protocol::GameTurn planTurn(TestClient& client, protocol::GameId game, quint64 seed = 1);

/// Follows `game.changed` until the game meets the condition.
protocol::Game awaitGame(TestClient& client, protocol::Game game,
                         const std::function<bool(const protocol::Game&)>& condition);

/// What the unseen turns make of the view before them.
game::View replayed(const protocol::Board& board);

/// Every page of the list.
std::vector<protocol::Game> allGames(TestClient& client);

/// A service on which Ada (seat 0) and Bo (seat 1, on turn) have just been paired.
struct Duel {
    TestService service;
    TestClient ada{service.url(), "Ada"};
    TestClient bo{service.url(), "Bo"};
    protocol::Game game = startDuel(ada, bo);

    TestClient& onTurn() { return game.turn % 2 == 0 ? bo : ada; }
    /// Plays legal turns, and keeps `game` up to date.
    void play(int turns);
    /// Starts the service, and connects both players again.
    void resume();
};

} // namespace support
