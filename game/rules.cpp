#include "game/rules.h"

#include "game/engine/actions.h"
#include "game/secrets.h"

namespace game {

Result<Events, Refusal> plan(const Rules& rules, View& view, const Action& action)
{
    if (const auto objection = checkTurn(view, view.seat))
        return failure(*objection);
    Events events;
    Scene scene(rules, view, &events);
    if (const auto objection = perform(scene, view.hand, action))
        return failure(*objection);
    return events;
}

Result<Events, Refusal> decide(const Rules& rules, const View& view, const Action& action)
{
    View scratch = view;
    return plan(rules, scratch, action);
}

Result<Events, Refusal> decide(const Rules& rules, const State& state, const Action& action)
{
    View scratch = seenBy(state, state.flow.active);
    return plan(rules, scratch, action);
}

} // namespace game
