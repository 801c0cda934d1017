#pragma once

// The way from the welcome to a game, as steps of a story.

#include "tests/ui/drivers/test_window.h"

namespace support {

/// From the welcome to the gateway.
void signUp(TestWindow& window, const QString& name);
/// From the gateway to the finding screen, or to the battle if someone is waiting.
void askForOpponent(TestWindow& window);
/// From the gateway to the battle. The level is "Easy", "Normal" or "Hard".
void challengeComputer(TestWindow& window, const QString& level = "Easy",
                       const QString& objective = "Shrines");

/// Waits until the game list reads so from the top: its headings and its letters' titles.
void expectList(const TestWindow& window, const QStringList& lines);

} // namespace support
