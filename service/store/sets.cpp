#include "service/store/sets.h"

#include "base/sql/database.h"

namespace service::store {

bool hasSet(Database& db, PlayerId player, const std::string& set)
{
    return db.one<int>("SELECT 1 FROM owned_sets WHERE player = ? AND hero_set = ?", player, set)
        .has_value();
}

void addSet(Database& db, PlayerId player, const std::string& set)
{
    db.run("INSERT INTO owned_sets (player, hero_set) VALUES (?, ?)", player, set);
}

} // namespace service::store
