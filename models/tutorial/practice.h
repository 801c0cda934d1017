#pragma once

// The tutorial's game. It has its own heroes and cards, resources/data/tutorial.json, so that
// tuning the real ones cannot break a lesson.

#include "game/rules.h"

namespace models::tutorial {

inline constexpr game::SeatIndex learner{0};
inline constexpr game::UnitIndex emberwright{0};
inline constexpr game::UnitIndex warden{1};
inline constexpr game::UnitIndex ranger{2};

game::Rules practiceRules();
game::State practiceOpening();
/// The opponent's only turn.
game::Actions practiceAnswer();
game::CardIndex practiceCard(std::string_view id);

} // namespace models::tutorial
