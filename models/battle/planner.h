#pragma once

#include "game/rules.h"

namespace models::battle {

/// The turn that the player is making: the actions so far, and the view after each.
class Planner {
public:
    struct Step {
        game::Action action;
        game::Events events;
        game::View after;
    };

    /// Keeps as much of `draft` as is still legal.
    Planner(game::Rules rules, game::View start, const game::Actions& draft = {});

    const game::Rules& rules() const { return m_rules; }
    const game::View& start() const { return m_start; }
    const game::View& view() const { return m_steps.empty() ? m_start : m_steps.back().after; }
    const std::vector<Step>& steps() const { return m_steps; }
    game::Actions actions() const;

    /// A refusal changes nothing.
    Result<game::Events, game::Refusal> add(const game::Action& action);
    void undo();

private:
    game::Rules m_rules;
    game::View m_start;
    std::vector<Step> m_steps;
};

} // namespace models::battle
