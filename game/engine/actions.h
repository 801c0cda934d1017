#pragma once

#include "game/engine/legality.h"
#include "game/engine/scene.h"

namespace game {

/// Carries out an action of the active seat, which holds `hand`. A refused one records nothing.
Objection perform(Scene& scene, const Cards& hand, const Action& action);

} // namespace game
