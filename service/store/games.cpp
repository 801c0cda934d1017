#include "service/store/games.h"

#include "base/sql/database.h"
#include "service/store/seats.h"

namespace service::store {
namespace {

/// In the order of protocol::Status. Statements spell these out, so that partial indexes apply.
constexpr std::array statusCodes{-1, -2, -3, -4, 0, 1};
static_assert(statusCodes.size() == protocol::namesOfStatus.size());

int codeOf(protocol::Status status)
{
    return statusCodes[static_cast<std::size_t>(status)];
}

protocol::Status statusOf(int code)
{
    const auto found = std::ranges::find(statusCodes, code);
    if (found == statusCodes.end())
        throw sql::Error(QStringLiteral("A stored status is unknown: %1").arg(code));
    return static_cast<protocol::Status>(found - statusCodes.begin());
}

struct GameRow : Game {
    int code = 0;
    SPELLPOST_FIELDS(code, revision, turn, round, active, deadline, updated, capacity, map,
                     objective)
};

} // namespace

std::optional<Game> findGame(Database& db, GameId id)
{
    auto row = db.one<GameRow>("SELECT status, revision, turn, round, active, deadline, updated,"
                               " capacity, map, objective FROM games WHERE id = ?",
                               id);
    if (!row)
        return std::nullopt;
    row->id = id;
    row->status = statusOf(row->code);
    row->seats = seatsOf(db, id);
    return std::move(*row);
}

GameId newestGame(Database& db)
{
    return db.one<GameId>("SELECT id FROM games ORDER BY id DESC LIMIT 1").value_or(GameId{});
}

std::optional<GameId> oldestSearch(Database& db, PlayerId notOf)
{
    return db.one<GameId>(
        "SELECT id FROM games WHERE status = -1 AND creator <> ? ORDER BY id LIMIT 1", notOf);
}

int countSearches(Database& db, PlayerId player)
{
    return db.one<int>("SELECT count(*) FROM games WHERE status = -1 AND creator = ?", player)
        .value();
}

std::vector<GameId> gamesInPlay(Database& db)
{
    return db.all<GameId>("SELECT id FROM games WHERE status = 0 ORDER BY id");
}

bool anyGameInPlay(Database& db)
{
    return db.one<GameId>("SELECT id FROM games WHERE status = 0 LIMIT 1").has_value();
}

std::vector<GameId> gamesAwaitingComputer(Database& db)
{
    return db.all<GameId>("SELECT id FROM games WHERE computer_on_turn = 1 ORDER BY id");
}

void addGame(Database& db, const Game& game, PlayerId creator, std::chrono::milliseconds turnTime)
{
    db.run("INSERT INTO games (id, status, creator, capacity, objective, turn_time, updated)"
           " VALUES (?, ?, ?, ?, ?, ?, ?)",
           game.id, codeOf(game.status), creator, game.capacity, game.objective, turnTime.count(),
           game.updated);
}

void saveStatus(Database& db, const Game& game)
{
    db.run("UPDATE games SET status = ? WHERE id = ?", codeOf(game.status), game.id);
}

void saveProgress(Database& db, const Game& game)
{
    db.run("UPDATE games SET revision = ?, turn = ?, round = ?, active = ?, deadline = ?,"
           " updated = ?, computer_on_turn = ? WHERE id = ?",
           game.revision, game.turn, game.round, game.active, game.deadline, game.updated,
           game.computerOnTurn().has_value(), game.id);
    markChanged(db, game.id);
}

void postponeDeadline(Database& db, GameId game, Time alive, Time now)
{
    const int moved = db.run("UPDATE games SET revision = revision + 1, deadline = deadline + ?"
                             " - CASE WHEN updated > ? THEN updated ELSE ? END"
                             " WHERE id = ? AND updated < ?",
                             now, alive, alive, game, now);
    if (moved > 0)
        markChanged(db, game);
}

} // namespace service::store
