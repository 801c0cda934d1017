#include "game/referee.h"

#include "game/engine/actions.h"
#include "game/engine/turns.h"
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

/// The team of each seat whose player is still there.
std::vector<int> playingTeams(const Table& table)
{
    std::vector<int> teams;
    for (const Player& player : table.players) {
        if (player.presence == Presence::Playing)
            teams.push_back(player.team);
    }
    return teams;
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
    const bool hasMates = std::ranges::count(playingTeams(state), state.player(seat).team) > 1;
    scene.record(SeatLeft{seat, hasMates});
    const std::vector<int> teams = playingTeams(state);
    if (std::ranges::count(teams, teams.front()) == std::ssize(teams))
        scene.record(GameEnded{{EndReason::Alone, {teams.front()}}});
    else if (state.player(state.flow.active).presence == Presence::Gone)
        passTurn(scene);
    return Step{std::move(events), std::move(state)};
}

Step abandon(State state)
{
    std::vector<int> teams = playingTeams(state);
    std::ranges::sort(teams);
    teams.erase(std::unique(teams.begin(), teams.end()), teams.end());
    const Event ended = GameEnded{{EndReason::Abandoned, teams}};
    game::apply(state, ended);
    return {{ended}, std::move(state)};
}

} // namespace game
