#include "service/accounts/players.h"
#include "service/core/methods.h"
#include "service/features.h"
#include "service/ratings/scale.h"
#include "service/store/absence.h"
#include "service/store/records.h"

namespace service {
namespace {

using namespace protocol;

constexpr int longestHistory = 50;
constexpr int mostFavourites = 3;

std::vector<int> historyOf(Transaction& tx, PlayerId player)
{
    std::vector<int> ratings = store::pastRatings(tx.db, player, longestHistory);
    if (ratings.size() < longestHistory)
        ratings.insert(ratings.begin(), ratingOf(Skill()));
    return ratings;
}

Record headToHead(Transaction& tx, PlayerId player, PlayerId opponent)
{
    const store::Rivalry own = store::rivalryOf(tx.db, player, opponent);
    return {own.wins, store::rivalryOf(tx.db, opponent, player).wins, own.draws};
}

PlayerProfile getProfile(Transaction& tx, const Caller& caller, const PlayersProfile& request)
{
    const Player player = knownPlayer(tx, request.player);
    const store::Career career = store::careerOf(tx.db, player.id);
    return {.player = player,
            .rating = ratingOf(career.skill),
            .wins = career.wins,
            .losses = career.losses,
            .draws = career.draws,
            .history = historyOf(tx, player.id),
            .favourites = store::favouriteHeroes(tx.db, player.id, mostFavourites),
            .headToHead = headToHead(tx, caller.player, player.id),
            .awayUntil = store::leaveOf(tx.db, player.id).awayUntil};
}

} // namespace

void addProfileMethods(Methods& methods)
{
    methods.add<PlayersProfile>(MethodKind::Unkeyed, getProfile);
}

} // namespace service
