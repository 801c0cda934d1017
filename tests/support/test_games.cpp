#include "tests/support/test_games.h"

#include "game/builtin.h"
#include "game/computer/computer.h"

namespace support {

using namespace protocol;

Game startDuel(TestClient& waiter, TestClient& joiner)
{
    waiter.call(MatchRandom{});
    return joiner.call(MatchRandom{}).game;
}

Game startAgainstComputers(TestClient& client, const std::vector<int>& teams)
{
    InviteSend invitation;
    for (const int team : teams)
        invitation.seats.push_back({.bot = game::Level::Easy, .team = team});
    invitation.seats.front() = {.player = client.id(), .team = teams.front()};
    return client.call(invitation).game;
}

GameTurn planTurn(TestClient& client, GameId game, quint64 seed)
{
    const Board board = client.call(GameOpen{game});
    const game::Rules rules{game::builtinContent(), *game::builtinMap(board.game.map.value())};
    return {game, board.game.turn, game::randomTurn(rules, board.view, seed)};
}

Game awaitGame(TestClient& client, Game game, const std::function<bool(const Game&)>& condition)
{
    while (!condition(game)) {
        const Game news = client.next<GameChanged>().game;
        if (news.id == game.id && news.revision > game.revision)
            game = news;
    }
    return game;
}

game::View replayed(const Board& board)
{
    game::View view = board.before.value();
    for (const PlayedTurn& turn : board.unseen) {
        for (const game::Event& event : turn.events)
            game::apply(view, event);
    }
    return view;
}

std::vector<Game> allGames(TestClient& client)
{
    std::vector<Game> games;
    for (GamesPage page{.more = true}; page.more;) {
        page = client.call(GamesList{page.cursor});
        games.insert(games.end(), page.games.begin(), page.games.end());
    }
    return games;
}

void Duel::play(int turns)
{
    for (; turns > 0; --turns)
        game = onTurn().call(planTurn(onTurn(), game.id, game.turn)).game;
}

void Duel::resume()
{
    service.start();
    ada.reconnect(service.url());
    bo.reconnect(service.url());
}

} // namespace support
