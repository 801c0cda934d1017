#include "game/engine/geometry.h"
#include "game/engine/turns.h"
#include "game/objectives/goal.h"
#include "game/party.h"
#include "game/referee.h"

namespace game {
namespace {

Result<> check(const Rules& rules, const Setup& setup)
{
    const int count = static_cast<int>(setup.seats.size());
    if (count < minSeats || count > rules.map.seats()) {
        const QString cause = "A game needs at least %1 seats, and this map holds %2.";
        return failure(cause.arg(minSeats).arg(rules.map.seats()));
    }
    if (!rules.map.supports(setup.objective))
        return failure("This map lacks the pieces for that objective.");
    if (std::ranges::count(setup.seats, setup.seats.front().team, &Entrant::team) == count)
        return failure("A game needs at least two teams.");
    for (SeatIndex seat; seat.value < count; ++seat.value) {
        if (std::ssize(setup.order) != count || std::ranges::count(setup.order, seat) != 1)
            return failure("The order of play must name every seat once.");
        if (auto checked = checkParty(rules.content, setup.seats[seat.value].party); !checked)
            return checked;
    }
    return {};
}

void addSeat(const Rules& rules, State& state, const Entrant& entrant, Random& random)
{
    const SeatIndex seat{static_cast<int>(state.players.size())};
    const Party& party = entrant.party;
    Cards deck;
    for (const std::string& id : {party.mage, party.guardians[0], party.guardians[1]}) {
        const HeroIndex index = *rules.content.findHero(id);
        const Hero& hero = rules.content.hero(index);
        const UnitIndex unit{static_cast<int>(state.units.size())};
        state.units.push_back({seat, index, homeOf(rules.map, unit), hero.health});
        deck.insert(deck.end(), hero.cards.begin(), hero.cards.end());
    }
    random.shuffle(deck);
    const int all = static_cast<int>(deck.size());
    const int dealt = std::min(rules.content.numbers.handSize, all);
    state.players.push_back({.team = entrant.team, .handSize = dealt, .deckSize = all - dealt});
    const auto cut = deck.end() - dealt;
    state.piles.push_back({{cut, deck.end()}, {deck.begin(), cut}});
}

} // namespace

Result<State> startGame(const Rules& rules, const Setup& setup)
{
    if (const auto checked = check(rules, setup); !checked)
        return failure(checked.error());

    State state;
    Random random{setup.seed};
    for (const Entrant& entrant : setup.seats)
        addSeat(rules, state, entrant, random);
    state.random = random.state;
    state.flow.objective = setup.objective;
    state.flow.order = setup.order;
    state.flow.lastRound = rules.content.numbers.lastRound;
    for (const SeatIndex seat : setup.order)
        state.player(seat).mana = lateShare(state.flow, seat, rules.content.numbers.lateMana);
    goalOf(state).setUp(rules, state);

    Scene scene(rules, state);
    beginTurn(scene, setup.order.front(), 1);
    return state;
}

} // namespace game
