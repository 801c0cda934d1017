#pragma once

// Stories with several people in them.

#include "protocol/friends.h"
#include "protocol/players.h"
#include "tests/support/test_games.h"

#include <deque>

namespace support {

void befriend(TestClient& asker, TestClient& accepter);

/// "friend", "sent", "received", "blocked", or "" if the list does not show the other.
QString listedAs(const protocol::FriendList& list, protocol::PlayerId other);
QString listedAs(TestClient& owner, const TestClient& other);

/// The game as it now stands in this player's list.
protocol::Game gameOf(TestClient& client, protocol::GameId game);

/// A service with players called "Seat 0" and so on, of whom the first is a friend of all others.
struct Circle {
    explicit Circle(int size);

    TestService service;
    std::deque<TestClient> players;
    /// The steps below keep it up to date, as the player who acted sees it.
    protocol::Game game;

    /// Each player in the seat of their number. Without teams, it is a free-for-all.
    protocol::InviteSend invitation(const std::vector<int>& teams = {});
    void invite(const std::vector<int>& teams = {});
    /// Sends the invitation, and has everyone accept it.
    void start(const protocol::InviteSend& invitation);

    TestClient& onTurn() { return players.at(game.active.value().value); }
    void pass(int turns = 1);
    void passUntilTurnOf(int seat);
    void resign(int seat);
    /// Plays a new free-for-all past its first round, after which all but the winner resign.
    void playWonBy(int winner);

    /// Lets time pass, and restarts the service without an outage, which makes it sweep at once.
    void wait(std::chrono::milliseconds time);
    void sufferOutage(std::chrono::milliseconds time);
};

} // namespace support
