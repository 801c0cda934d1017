#include "game/builtin.h"
#include "game/party.h"
#include "protocol/matching.h"
#include "service/catalog/parties.h"
#include "service/core/methods.h"
#include "service/features.h"
#include "service/matching/setup.h"
#include "service/playing/games.h"

#include <QRandomGenerator>

namespace service {
namespace {

using namespace protocol;

/// A seat without a team gets its own index, or the next number that no other seat has.
std::vector<Seat> seatsFrom(std::vector<SeatPlan> plans)
{
    std::vector<Seat> seats;
    for (SeatPlan& plan : plans) {
        for (int team = static_cast<int>(seats.size()); !plan.team; ++team) {
            if (std::ranges::count(plans, std::optional(team), &SeatPlan::team) == 0)
                plan.team = team;
        }
        seats.push_back({.player = plan.player ? std::optional(Player{*plan.player}) : std::nullopt,
                         .bot = plan.bot,
                         .team = *plan.team});
    }
    return seats;
}

std::vector<Seat> validSeats(const std::vector<SeatPlan>& plans, PlayerId organiser)
{
    if (plans.size() < game::minSeats || plans.size() > game::maxSeats)
        refuse(Reason::BadSeats, "A game has 2 to 8 seats.");
    if (plans.front().player != organiser)
        refuse(Reason::BadSeats, "The first seat must be your own.");
    for (const SeatPlan& plan : plans) {
        if (plan.player.has_value() == plan.bot.has_value())
            refuse(Reason::BadSeats, "Each seat holds either a player or a computer.");
        if (plan.player && std::ranges::count(plans, plan.player, &SeatPlan::player) > 1)
            refuse(Reason::BadSeats, "Nobody may hold two seats.");
    }
    std::vector<Seat> seats = seatsFrom(plans);
    if (std::ranges::count(seats, seats.front().team, &Seat::team) == std::ssize(seats))
        refuse(Reason::BadSeats, "A game needs at least two teams.");
    return seats;
}

const game::Map& validMap(const std::optional<std::string>& id, int seats)
{
    const game::Map* const map = id ? game::builtinMap(*id) : &randomMapFor(seats);
    if (!map)
        refuse(Reason::NotFound, "There is no such map.");
    if (map->seats() < seats)
        refuse(Reason::BadSeats, "This map has no room for so many seats.");
    return *map;
}

GameReply sendInvitation(Transaction& tx, const Caller& caller, const InviteSend& request)
{
    const std::vector<Seat> seats = validSeats(request.seats, caller.player);
    const int capacity = static_cast<int>(seats.size());
    const game::Map& map = validMap(request.map, capacity);
    const game::Party party = playableParty(request.party);
    if (std::any_of(seats.begin() + 1, seats.end(), [](const Seat& seat) { return !seat.bot; }))
        refuse(Reason::NotFriend, "Only friends and computers can be invited.");

    Game game = createGame(tx, caller.player,
                           {.status = Status::Inviting,
                            .capacity = capacity,
                            .objective = request.objective.value_or(game::Objective::Shrines)});
    game::Random random{QRandomGenerator::system()->generate64()};
    std::vector<SeatIndex> order;
    for (const Seat& seat : seats) {
        order.push_back({static_cast<int>(order.size())});
        takeSeat(tx, game, seat,
                 seat.bot ? game::randomParty(game::builtinContent(), random) : party);
    }
    random.shuffle(order);
    startPlay(tx, game, map, order);
    return {listedFor(caller.player, game)};
}

} // namespace

void addInvitationMethods(Methods& methods)
{
    methods.add<InviteSend>(MethodKind::Keyed, sendInvitation);
}

} // namespace service
