#pragma once

#include "game/action.h"

#include <QCoreApplication>

namespace models::tutorial {

/// What the player does to finish a lesson.
enum class Task { Read, Act, Undo, Send, Watch };

struct Lesson {
    Task task = Task::Read;
    QString title;
    QString text;
    /// For Task::Act.
    std::optional<game::Action> action;
    /// What a lesson without an action points at.
    game::Squares squares;

    /// The turn that it is taught on, and the plan with which it begins and ends.
    int turn = 0;
    game::Actions before;
    game::Actions after;
};

class Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    /// In order. The last one wins the game.
    static std::vector<Lesson> all();

private:
    static std::vector<Lesson> firstTurn();
    static std::vector<Lesson> secondTurn();
};

} // namespace models::tutorial
