#include "game/objectives/goal.h"

namespace game {
namespace {

/// Those of the teams that share the highest rank.
template <class Rank>
std::vector<int> bestOf(std::vector<int> teams, Rank rank)
{
    const int best = rank(*std::ranges::max_element(teams, {}, rank));
    std::erase_if(teams, [&](int team) { return rank(team) < best; });
    return teams;
}

} // namespace

void Goal::knockOut(Scene& scene, UnitIndex unit, SeatIndex) const
{
    dislodge(scene, unit);
    scene.record(KnockedOut{unit, scene.numbers.turnsAway + 1});
}

const Goal& goalOf(const Table& table)
{
    constexpr std::array goals{shrines, lastStand, specialDelivery};
    static_assert(goals.size() == enumeratorNames(Objective{}).size());
    return goals[static_cast<std::size_t>(table.flow.objective)]();
}

int mostAllies(const Table& table)
{
    std::ptrdiff_t largest = 0;
    for (const Player& player : table.players)
        largest = std::max(largest, std::ranges::count(table.players, player.team, &Player::team));
    return static_cast<int>(largest - 1);
}

int lateShare(const Flow& flow, SeatIndex seat, int bonus)
{
    const int last = static_cast<int>(flow.order.size()) - 1;
    const int place = static_cast<int>(std::ranges::find(flow.order, seat) - flow.order.begin());
    return (bonus * place + last / 2) / last;
}

std::optional<Ending> verdict(const Table& table, int nextRound)
{
    const Flow& flow = table.flow;
    const std::vector<int> teams = table.teamsInPlay();
    if (teams.size() == 1)
        return Ending{EndReason::Standing, teams};
    const auto leaders = bestOf(teams, [&](int team) { return table.teamScore(team); });
    if (flow.target > 0 && leaders.size() == 1 && table.teamScore(leaders.front()) >= flow.target)
        return Ending{EndReason::Score, leaders};
    if (nextRound <= flow.lastRound)
        return std::nullopt;
    const auto tieBreak = [&](int team) { return goalOf(table).tieBreak(table, team); };
    return Ending{EndReason::Rounds, bestOf(leaders, tieBreak)};
}

} // namespace game
