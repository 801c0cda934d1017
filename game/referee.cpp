#include "game/referee.h"

#include "game/engine/actions.h"
#include "game/engine/turns.h"
#include "game/objectives/goal.h"
#include "game/random.h"

namespace game {
namespace {

constexpr std::size_t usualEventCount = 24;

void refillHand(Scene& scene, const State& state, SeatIndex seat)
{
    const Player& player = state.player(seat);
    const Cards& deck = state.piles[seat.value].deck;
    while (player.handSize < scene.numbers.handSize && !(deck.empty() && player.discard.empty())) {
        if (deck.empty()) {
            Random random{state.random};
            Cards shuffled = player.discard;
            random.shuffle(shuffled);
            scene.record(Shuffled{seat, std::move(shuffled), random.state});
        }
        const int count = std::min(scene.numbers.handSize - player.handSize, player.deckSize);
        scene.record(Drew{seat, count, {deck.rbegin(), deck.rbegin() + count}});
    }
}

/// Swaps the cards of heroes who stay down for others, while there are any.
void shedDeadCards(const Rules& rules, Scene& scene, const State& state, SeatIndex seat)
{
    const auto isLive = [&](CardIndex card) {
        return std::ranges::any_of(unitsOf(seat), [&](UnitIndex index) {
            const Unit& unit = state.unit(index);
            return unit.onBoard() && std::ranges::count(rules.hero(unit).cards, card) > 0;
        });
    };
    const auto& pile = state.piles[seat.value];
    while (!std::ranges::all_of(pile.hand, isLive)
           && (std::ranges::any_of(pile.deck, isLive)
               || std::ranges::any_of(state.player(seat).discard, isLive))) {
        for (const CardIndex card : Cards(pile.hand)) {
            if (!isLive(card))
                scene.record(Discarded{seat, card});
        }
        refillHand(scene, state, seat);
    }
}

bool hasMates(const Table& table, SeatIndex seat)
{
    const auto playsOnItsTeam = [&](const Player& player) {
        return player.presence == Presence::Playing && player.team == table.player(seat).team;
    };
    return std::ranges::count_if(table.players, playsOnItsTeam) > 1;
}

} // namespace

Result<Step, IllegalTurn> playTurn(const Rules& rules, State state, const Actions& actions)
{
    if (state.flow.ending)
        return failure(IllegalTurn{0, Refusal::GameOver});
    const SeatIndex seat = state.flow.active;
    Events events;
    events.reserve(usualEventCount);
    Scene scene(rules, state, &events);
    for (int index = 0; index < std::ssize(actions); ++index) {
        if (const auto objection = perform(scene, state.piles[seat.value].hand, actions[index]))
            return failure(IllegalTurn{index, *objection});
    }
    closeTurn(scene);
    refillHand(scene, state, seat);
    if (!state.flow.ending && goalOf(state).leavesFallenDown())
        shedDeadCards(rules, scene, state, seat);
    scene.record(TurnEnded{seat});
    passTurn(scene);
    return Step{std::move(events), std::move(state)};
}

Result<Step, Refusal> leave(const Rules& rules, State state, SeatIndex seat)
{
    if (state.flow.ending)
        return failure(Refusal::GameOver);
    if (state.player(seat).presence != Presence::Playing)
        return failure(Refusal::AlreadyLeft);

    Events events;
    Scene scene(rules, state, &events);
    const bool takenOver = hasMates(state, seat);
    for (UnitIndex unit; !takenOver && unit.value < std::ssize(state.units); ++unit.value) {
        if (state.allied(state.unit(unit).seat, seat))
            goalOf(state).dislodge(scene, unit);
    }
    scene.record(SeatLeft{seat, takenOver});
    if (const std::vector<int> teams = state.teamsInPlay(); teams.size() == 1)
        scene.record(GameEnded{{EndReason::Alone, teams}});
    else if (state.player(state.flow.active).presence == Presence::Gone)
        passTurn(scene);
    return Step{std::move(events), std::move(state)};
}

Step abandon(State state)
{
    std::vector<int> teams = state.teamsInPlay();
    std::ranges::sort(teams);
    const Event ended = GameEnded{{EndReason::Abandoned, teams}};
    game::apply(state, ended);
    return {{ended}, std::move(state)};
}

} // namespace game
