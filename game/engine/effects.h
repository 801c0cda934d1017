#pragma once

#include "game/engine/scene.h"

namespace game {

/// Carries out the effects of a card that has been checked and paid for.
void resolve(Scene& scene, UnitIndex caster, CardIndex card, Square target);

} // namespace game
