#include "service/store/players.h"

#include "base/sql/database.h"

namespace service::store {

std::optional<Player> playerOfDevice(Database& db, const QByteArray& secretHash)
{
    return db.one<Player>("SELECT id, name FROM devices JOIN players ON id = player"
                          " WHERE secret_hash = ?",
                          secretHash);
}

bool playerExists(Database& db, PlayerId player)
{
    return db.one<int>("SELECT 1 FROM players WHERE id = ?", player).has_value();
}

bool nameClashes(Database& db, const Name& name, PlayerId player)
{
    const auto clash =
        db.one<int>("SELECT 1 FROM players WHERE (look = ? OR folded_look = ?) AND id <> ? LIMIT 1",
                    name.look, name.foldedLook, player);
    return clash.has_value();
}

void addPlayer(Database& db, PlayerId player, const Name& name, Time now)
{
    db.run("INSERT INTO players (id, name, folded, look, folded_look, created)"
           " VALUES (?, ?, ?, ?, ?, ?)",
           player, name.text, name.folded, name.look, name.foldedLook, now);
}

void addDevice(Database& db, const QByteArray& secretHash, PlayerId player, Time now)
{
    db.run("INSERT INTO devices (secret_hash, player, created) VALUES (?, ?, ?)", secretHash,
           player, now);
}

void renamePlayer(Database& db, PlayerId player, const Name& name)
{
    db.run("UPDATE players SET name = ?, folded = ?, look = ?, folded_look = ? WHERE id = ?",
           name.text, name.folded, name.look, name.foldedLook, player);
}

} // namespace service::store
