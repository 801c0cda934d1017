#include "game/action.h"
#include "game/event.h"
#include "game/state.h"
#include "game/view.h"

SPELLPOST_DEFINE_JSON(game::Action);
SPELLPOST_DEFINE_JSON(game::Event);
SPELLPOST_DEFINE_JSON(game::State);
SPELLPOST_DEFINE_JSON(game::View);
