#pragma once

// Fills a service's database directly, far faster than sockets could. The service may be running.

#include "protocol/friends.h"

namespace support {

/// Adds players with made-up names, such as "Dusky Heron 1234", each with a record and a rating.
/// Once for each database.
std::vector<protocol::PlayerId> addRatedPlayers(const QString& databaseFile, int count);

/// Puts each of `others` in the player's list. A connected client hears of it at its next ping.
void addToFriendList(const QString& databaseFile, protocol::PlayerId player,
                     const std::vector<protocol::PlayerId>& others,
                     protocol::Friendship state = protocol::Friendship::Friend);

} // namespace support
