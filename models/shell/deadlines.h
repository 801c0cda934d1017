#pragma once

// What a turn's deadline means for the player, in the list and on the board alike.

#include "protocol/types.h"

namespace net {
class Session;
}

namespace models {

/// Whether it is the player's turn, with so little time left that someone may soon drop them.
bool isPressed(const protocol::Game& game, protocol::Time now);
/// Whether someone else is on turn and past their deadline.
bool canDrop(const protocol::Game& game, protocol::Time now);
/// Asks the service to drop them, if that still holds.
void dropOverdue(net::Session& session, protocol::GameId id);

} // namespace models
