#pragma once

#include "service/store/store.h"

namespace service::store {

/// A name with the forms by which it is found and compared.
struct Name {
    QString text;
    QString folded;
    QString look;
    QString foldedLook;
};

std::optional<Player> playerOfDevice(Database& db, const QByteArray& secretHash);
bool playerExists(Database& db, PlayerId player);
/// Whether anyone but `player` has a name that looks like this one.
bool nameClashes(Database& db, const Name& name, PlayerId player);

void addPlayer(Database& db, PlayerId player, const Name& name, Time now);
void addDevice(Database& db, const QByteArray& secretHash, PlayerId player, Time now);
void renamePlayer(Database& db, PlayerId player, const Name& name);

} // namespace service::store
