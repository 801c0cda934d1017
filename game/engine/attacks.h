#pragma once

#include "game/engine/scene.h"

namespace game {

/// Carries out an attack that has been checked, with the abilities of both heroes.
void resolveAttack(Scene& scene, UnitIndex attacker, Square target);

} // namespace game
