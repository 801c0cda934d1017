#include "game/table.h"

namespace game {
namespace {

template <class Piece>
const Piece* findAt(const std::vector<Piece>& pieces, Square square)
{
    const auto found = std::ranges::find(pieces, square, &Piece::at);
    return found == pieces.end() ? nullptr : &*found;
}

} // namespace

std::optional<SeatIndex> Table::activeSeat() const
{
    return flow.ending ? std::nullopt : std::optional(flow.active);
}

std::optional<Outcome> Table::outcome(SeatIndex seat) const
{
    if (player(seat).presence != Presence::Playing)
        return Outcome::Lost;
    const std::vector<int> best = flow.ending ? flow.ending->teams : teamsInPlay();
    if (std::ranges::count(best, player(seat).team) == 0)
        return Outcome::Lost;
    if (!flow.ending)
        return std::nullopt;
    return best.size() == 1 ? Outcome::Won : Outcome::Drawn;
}

bool Table::isOut(SeatIndex seat) const
{
    const auto staysDown = [this](UnitIndex index) { return unit(index).returnsIn == Unit::never; };
    return player(seat).presence == Presence::Gone || std::ranges::all_of(unitsOf(seat), staysDown);
}

std::vector<int> Table::teamsInPlay() const
{
    std::vector<int> teams;
    for (SeatIndex seat; seat.value < std::ssize(players); ++seat.value) {
        if (!isOut(seat) && std::ranges::count(teams, player(seat).team) == 0)
            teams.push_back(player(seat).team);
    }
    return teams;
}

int Table::teamScore(int team) const
{
    int score = 0;
    for (const Player& member : players)
        score += member.team == team ? member.score : 0;
    return score;
}

std::optional<UnitIndex> Table::unitAt(Square square) const
{
    for (std::size_t index = 0; index < units.size(); ++index) {
        if (units[index].at == square && units[index].onBoard())
            return UnitIndex{static_cast<int>(index)};
    }
    return std::nullopt;
}

const Structure* Table::structureAt(Square square) const
{
    return findAt(structures, square);
}

const Ground* Table::groundAt(Square square) const
{
    return findAt(world, square);
}

bool Table::hasLetterAt(Square square) const
{
    return stakes && std::ranges::count(stakes->letters, square) > 0;
}

} // namespace game
