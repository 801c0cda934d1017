#pragma once

#include "protocol/types.h"

#include <QCoreApplication>

namespace models {

/// How games and their seats are named to a player.
class GameText {
    Q_DECLARE_TR_FUNCTIONS(GameText)

public:
    /// The player's name, or "Computer (hard)".
    static QString seat(const protocol::Seat& seat);
    static QString computer(game::Level level);
    /// Those on other teams: "Mia", "Mia and Noor", "Mia and 6 others".
    static QString opponents(const protocol::Game& game, protocol::PlayerId me);
    /// Keeps a right-to-left name from reordering the text around it.
    static QString isolated(const QString& name);
};

} // namespace models
