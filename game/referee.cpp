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

/// Rebuilds the deck from the cards of the heroes on the board, if those are not the ones in play.
/// What the seat still holds goes on top to be drawn again, so nobody learns what was in its hand.
void regroup(const Rules& rules, Scene& scene, const State& state, SeatIndex seat)
{
    Cards living;
    for (const UnitIndex index : unitsOf(seat)) {
        const Cards& own = rules.hero(state.unit(index)).cards;
        if (state.unit(index).onBoard())
            living.insert(living.end(), own.begin(), own.end());
    }
    const Cards held = state.piles[seat.value].hand;
    Cards inPlay = held;
    for (const Cards* pile : {&state.piles[seat.value].deck, &state.player(seat).discard})
        inPlay.insert(inPlay.end(), pile->begin(), pile->end());
    if (std::ranges::is_permutation(inPlay, living))
        return;

    scene.record(Regrouped{seat, living});
    Random random{state.random};
    random.shuffle(living);
    std::ranges::stable_sort(living, {},
                             [&](CardIndex card) { return std::ranges::count(held, card); });
    scene.record(Shuffled{seat, std::move(living), random.state});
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
    if (goalOf(state).leavesFallenDown())
        regroup(rules, scene, state, seat);
    refillHand(scene, state, seat);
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
