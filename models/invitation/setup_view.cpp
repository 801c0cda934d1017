#include "models/invitation/setup_view.h"

#include "models/texts/game_text.h"
#include "models/texts/map_text.h"
#include "models/texts/time_text.h"

namespace models {

void SetupView::show(const Setup& setup, int cells, const Describe& describe)
{
    std::set<int> teams;
    for (const protocol::Seat& seat : setup.seats)
        teams.insert(seat.team);
    // Another program may have numbered the teams in any way.
    const bool lettered = *teams.begin() >= 0 && *teams.rbegin() < game::maxSeats;

    m_taken = static_cast<int>(setup.seats.size());
    m_pennants = std::max(game::minSeats, m_taken);
    std::vector<SeatCell> rows(std::max(cells, m_taken));
    for (int index = 0; index < std::ssize(rows); ++index) {
        SeatCell& cell = rows[index];
        cell.seat = index;
        if (setup.map && index < setup.map->seats()) {
            const game::Square square = setup.map->starts[index].front();
            cell.start = {square.x, square.y};
        }
        if (index >= m_taken)
            continue;
        const protocol::Seat& seat = setup.seats[index];
        cell.playerId = seat.player ? seat.player->id.text() : QString();
        cell.name = GameText::seat(seat);
        cell.team = lettered
            ? seat.team
            : static_cast<int>(std::distance(teams.begin(), teams.find(seat.team)));
        m_pennants = std::max(m_pennants, cell.team + 1);
        describe(seat, cell);
    }
    m_cells.assign(rows);

    const int teamCount = static_cast<int>(teams.size());
    m_summary = tr("%1 · %2").arg(tr("%n seat(s) taken", nullptr, m_taken),
                                  teamCount == m_taken && m_taken > 2
                                      ? tr("free-for-all")
                                      : tr("%n team(s)", nullptr, teamCount));
    m_objective = qToUnderlying(setup.objective);
    m_turnTime = TimeText::span(setup.turnTime);
    showMap(setup.map);
    emit changed();
}

void SetupView::showMap(const game::Map* map)
{
    m_mapName = map ? MapText::name(*map) : tr("A map that is new to you");
    m_mapFacts = map ? MapText::facts(*map) : QString();
    if (map && map->isCustom())
        m_mapFacts = tr("%1 · not rated").arg(m_mapFacts);
    if (const QStringList rows = mapRows(map); std::exchange(m_mapRows, rows) != rows)
        emit mapChanged();
}

} // namespace models
