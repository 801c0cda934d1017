#pragma once

#include "game/rules.h"

namespace game {

/// A game in the middle of being changed. The rules read `table` and change it only by recording
/// events, so they are written once for a State and a View, and the events miss nothing.
class Scene {
public:
    /// Events are added to `log`, if there is one.
    template <class Game>
    Scene(const Rules& rules, Game& game, Events* log = nullptr)
        : rules(rules)
        , numbers(rules.content.numbers)
        , table(game)
        , m_game(game)
        , m_apply([](Table& whole, const Event& event) {
            game::apply(static_cast<Game&>(whole), event);
        })
        , m_log(log)
    {
    }

    void record(Event event)
    {
        m_apply(m_game, event);
        if (m_log)
            m_log->push_back(std::move(event));
    }

    const Rules rules;
    const Numbers& numbers;
    const Table& table;

private:
    Table& m_game;
    void (*m_apply)(Table&, const Event&);
    Events* m_log;
};

} // namespace game
