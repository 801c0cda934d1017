#include "protocol/matching.h"
#include "service/catalog/parties.h"
#include "service/core/methods.h"
#include "service/features.h"
#include "service/matching/setup.h"
#include "service/playing/games.h"
#include "service/store/games.h"

namespace service {
namespace {

using namespace protocol;

constexpr int mostSearches = 5;
constexpr SeatIndex waiter{0};
constexpr SeatIndex joiner{1};

Game join(Transaction& tx, GameId search, PlayerId player, const game::Party& party)
{
    Game game = store::findGame(tx.db, search).value();
    takeSeat(tx, game, {.player = Player{player}, .team = joiner.value}, party);
    // The joiner is here now, and the waiter may be away for days.
    startPlay(tx, game, randomMapFor(game.capacity), {joiner, waiter});
    return game;
}

Game search(Transaction& tx, PlayerId player, const game::Party& party)
{
    if (store::countSearches(tx.db, player) >= mostSearches)
        refuse(Reason::TooMany, "You already have five requests waiting.");
    Game game = createGame(tx, player, {.status = Status::Searching, .capacity = 2});
    takeSeat(tx, game, {.player = Player{player}, .team = waiter.value}, party);
    publish(tx, game);
    return game;
}

GameReply matchRandom(Transaction& tx, const Caller& caller, const MatchRandom& request)
{
    const game::Party party = playableParty(request.party);
    const auto waiting = store::oldestSearch(tx.db, caller.player);
    return {listedFor(caller.player,
                      waiting ? join(tx, *waiting, caller.player, party)
                              : search(tx, caller.player, party))};
}

GameReply withdraw(Transaction& tx, const Caller& caller, const MatchWithdraw& request)
{
    Game game = ownGame(tx, caller, request.game).game;
    requireStatus(game, Status::Searching);
    game.status = Status::Declined;
    game.updated = tx.now;
    store::saveStatus(tx.db, game);
    publish(tx, game);
    return {listedFor(caller.player, game)};
}

} // namespace

void addRandomMatchMethods(Methods& methods)
{
    methods.add<MatchRandom>(MethodKind::Keyed, matchRandom);
    methods.add<MatchWithdraw>(MethodKind::Keyed, withdraw);
}

} // namespace service
