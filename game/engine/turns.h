#pragma once

// What happens between turns, apart from drawing cards, which needs the secrets.

#include "game/engine/scene.h"

namespace game {

void beginTurn(Scene& scene, SeatIndex seat, int round);

/// Auras, the ward, roots and daze wearing off, and the objective's part.
void closeTurn(Scene& scene);

/// Ends the game if it is decided, or else begins the next seat's turn.
void passTurn(Scene& scene);

} // namespace game
