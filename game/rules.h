#pragma once

// Rules make events, and events make the next state.

#include "game/action.h"
#include "game/content.h"
#include "game/event.h"
#include "game/map.h"
#include "game/state.h"
#include "game/view.h"

namespace game {

/// What a game is played with. Both must outlive it.
struct Rules {
    const Content& content;
    const Map& map;

    const Hero& hero(const Unit& unit) const { return content.hero(unit.hero); }
};

/// Blocked: the square is taken, or nothing can stand or be put there. OutOfReach is about walking,
/// OutOfRange about attacks and cards. The Needs causes say what the target should have been.
SPELLPOST_ENUM(Refusal, GameOver, NotYourTurn, NotYourHero, HeroDown, AlreadyMoved, AlreadyActed,
               Rooted, OffBoard, Blocked, OutOfReach, OutOfRange, NoSight, NotInHand, NotEnoughMana,
               NeedsTarget, NeedsNoTarget, NeedsFoe, NeedsAlly, NeedsHero, NeedsStraightLine,
               NobodyFallen, AlreadyLeft, Dazed, TooWeak)

/// What one action of the active seat would do. Any action is safe to pass, however malformed.
Result<Events, Refusal> decide(const Rules& rules, const State& state, const Action& action);
Result<Events, Refusal> decide(const Rules& rules, const View& view, const Action& action);

/// Write `game::apply` in full: a bare `apply` also finds std::apply.
void apply(State& state, const Event& event);
void apply(View& view, const Event& event);

/// Decides and applies: one step of planning a turn. A refusal leaves the view as it was.
Result<Events, Refusal> plan(const Rules& rules, View& view, const Action& action);

} // namespace game
