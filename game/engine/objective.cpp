#include "game/engine/objective.h"

namespace game::objective {
namespace {

bool holdsShrine(const Rules& rules, const Unit& unit)
{
    return unit.onBoard() && rules.map.at(unit.at) == Terrain::Shrine;
}

/// The teams still in the game that share the best score.
std::vector<int> leaders(const Table& table)
{
    std::vector<int> teams;
    int best = 0;
    for (const Player& player : table.players) {
        const int score = table.teamScore(player.team);
        if (player.presence == Presence::Gone || score < best)
            continue;
        if (score > best)
            teams.clear();
        best = score;
        if (std::ranges::count(teams, player.team) == 0)
            teams.push_back(player.team);
    }
    return teams;
}

} // namespace

void setGoal(const Rules& rules, Table& table)
{
    const Numbers& numbers = rules.content.numbers;
    std::ptrdiff_t largest = 0;
    for (const Player& player : table.players)
        largest = std::max(largest, std::ranges::count(table.players, player.team, &Player::team));
    table.flow.target = numbers.targetScore + numbers.targetPerAlly * static_cast<int>(largest - 1);
    table.flow.lastRound = numbers.lastRound;
}

const Squares& prizes(const Rules& rules)
{
    return rules.map.shrines;
}

void knockOut(Scene& scene, UnitIndex unit, SeatIndex by)
{
    scene.record(KnockedOut{unit, scene.numbers.turnsAway + 1});
    scene.record(
        Scored{by, scene.numbers.knockOutPoints, Feat::KnockOut, scene.table.unit(unit).at});
}

int pendingPoints(const Rules& rules, const Table& table, SeatIndex seat)
{
    int points = 0;
    for (const UnitIndex index : unitsOf(seat))
        points += holdsShrine(rules, table.unit(index)) ? rules.content.numbers.shrinePoints : 0;
    return points;
}

void scoreTurn(Scene& scene)
{
    const SeatIndex seat = scene.table.flow.active;
    for (const UnitIndex index : unitsOf(seat)) {
        if (const Unit& unit = scene.table.unit(index); holdsShrine(scene.rules, unit))
            scene.record(Scored{seat, scene.numbers.shrinePoints, Feat::Shrine, unit.at});
    }
}

std::optional<Ending> verdict(const Table& table, int nextRound)
{
    const std::vector<int> teams = leaders(table);
    if (teams.size() == 1 && table.teamScore(teams.front()) >= table.flow.target)
        return Ending{EndReason::Score, teams};
    if (nextRound > table.flow.lastRound)
        return Ending{EndReason::Rounds, teams};
    return std::nullopt;
}

} // namespace game::objective
