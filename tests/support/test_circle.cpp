#include "tests/support/test_circle.h"

namespace support {

using namespace protocol;

void befriend(TestClient& asker, TestClient& accepter)
{
    asker.call(FriendsAdd{{accepter.id()}});
    accepter.call(FriendsAdd{{asker.id()}});
}

QString listedAs(const FriendList& list, PlayerId other)
{
    for (const Friend& entry : list.friends) {
        if (entry.player.id == other)
            return QString::fromLatin1(QByteArrayView(reflect::nameOf(entry.state)));
    }
    return std::ranges::count(list.blocked, other, &Player::id) > 0 ? "blocked" : "";
}

QString listedAs(TestClient& owner, const TestClient& other)
{
    return listedAs(owner.call(FriendsList{}), other.id());
}

Game gameOf(TestClient& client, GameId game)
{
    const std::vector<Game> games = allGames(client);
    return games.at(std::ranges::find(games, game, &Game::id) - games.begin());
}

Circle::Circle(int size)
{
    for (int seat = 0; seat < size; ++seat) {
        players.emplace_back(service.url(), "Seat " + QString::number(seat));
        if (seat > 0)
            befriend(players.front(), players.back());
    }
}

InviteSend Circle::invitation(const std::vector<int>& teams)
{
    InviteSend request;
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
        request.seats.push_back({players[seat].id()});
        if (!teams.empty())
            request.seats.back().team = teams.at(seat);
    }
    return request;
}

void Circle::invite(const std::vector<int>& teams)
{
    game = players.front().call(invitation(teams)).game;
}

void Circle::start(const InviteSend& invitation)
{
    game = players.front().call(invitation).game;
    for (TestClient& player : players) {
        if (game.seatOf(player.id()) > SeatIndex{0})
            game = player.call(InviteAnswer{game.id, true}).game;
    }
}

void Circle::pass(int turns)
{
    for (; turns > 0; --turns)
        game = onTurn().call(GameTurn{game.id, game.turn}).game;
}

void Circle::passUntilTurnOf(int seat)
{
    while (game.active != SeatIndex{seat})
        pass();
}

void Circle::resign(int seat)
{
    game = players.at(seat).call(GameResign{game.id}).game;
}

void Circle::playWonBy(int winner)
{
    start(invitation());
    pass(game.capacity);
    for (int seat = 0; seat < game.capacity; ++seat) {
        if (seat != winner)
            resign(seat);
    }
}

void Circle::wait(std::chrono::milliseconds time)
{
    service.advance(time);
    sufferOutage({});
}

void Circle::sufferOutage(std::chrono::milliseconds time)
{
    service.stop();
    service.advance(time);
    service.start();
    for (TestClient& player : players)
        player.reconnect(service.url());
    game = gameOf(players.front(), game.id);
}

} // namespace support
