#include "tests/game/games.h"

#include "game/builtin.h"
#include "game/computer/computer.h"
#include "game/party.h"
#include "game/secrets.h"

using namespace game;

Match startMatch(const Rules& rules, const std::vector<int>& teams, Random& random,
                 Objective objective)
{
    Setup setup{.seed = random.next(), .objective = objective};
    for (const int team : teams) {
        setup.order.push_back({static_cast<int>(setup.seats.size())});
        setup.seats.push_back({team, randomParty(rules.content, random)});
    }
    random.shuffle(setup.order);
    return {rules, startGame(rules, setup).value()};
}

Match startMatch(const std::vector<int>& teams, Random& random, Objective objective)
{
    std::vector<const Map*> maps;
    for (const Map& map : builtinMaps()) {
        if (map.seats() >= std::ssize(teams))
            maps.push_back(&map);
    }
    return startMatch({builtinContent(), *maps[random.below(maps.size())]}, teams, random,
                      objective);
}

void playRandomGame(const Rules& rules, Objective objective, std::uint64_t seed,
                    const TurnWatcher& watcher)
{
    Random random{seed};
    std::vector<int> teams{0, 1};
    while (std::ssize(teams) < rules.map.seats() && random.below(6) > 0)
        teams.push_back(static_cast<int>(random.below(teams.size() + 1)));
    State state = startMatch(rules, teams, random, objective).state;
    while (const auto seat = state.activeSeat()) {
        // Random play alone seldom brings heroes to blows.
        const View view = seenBy(state, seat);
        const Actions actions = random.below(2) == 0
            ? randomTurn(rules, view, random.next())
            : computerTurn(rules, view, Level::Easy, random.next());
        Step step = playTurn(rules, state, actions).value();
        watcher(rules, state, actions, step);
        state = std::move(step.state);
    }
}
