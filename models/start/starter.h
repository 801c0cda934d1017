#pragma once

#include "models/shell/screen_model.h"

namespace models {

/// Asks for a duel with the remembered party, and shows the finding screen until it begins.
class Starter : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT

public:
    /// The computer's levels come first, as in game::Level.
    enum Opponent { Easy, Normal, Hard, Random };
    Q_ENUM(Opponent)

    using ScreenModel::ScreenModel;

    /// The objective counts only against the computer.
    Q_INVOKABLE void play(int opponent, int objective = 0);

private:
    void start() override { }
};

} // namespace models
