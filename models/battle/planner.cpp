#include "models/battle/planner.h"

namespace models::battle {

Planner::Planner(game::Rules rules, game::View start, const game::Actions& draft)
    : m_rules(rules)
    , m_start(std::move(start))
{
    for (const game::Action& action : draft) {
        if (!add(action))
            break;
    }
}

game::Actions Planner::actions() const
{
    game::Actions actions;
    actions.reserve(m_steps.size());
    for (const Step& step : m_steps)
        actions.push_back(step.action);
    return actions;
}

Result<game::Events, game::Refusal> Planner::add(const game::Action& action)
{
    game::View after = view();
    auto events = game::plan(m_rules, after, action);
    if (events)
        m_steps.push_back({action, *events, std::move(after)});
    return events;
}

void Planner::undo()
{
    if (!m_steps.empty())
        m_steps.pop_back();
}

} // namespace models::battle
