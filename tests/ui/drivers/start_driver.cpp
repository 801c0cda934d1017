#include "tests/ui/drivers/start_driver.h"

namespace support {

void signUp(TestWindow& window, const QString& name)
{
    window.type("Your name", name);
    window.click("Begin");
    window.expect("Connected");
}

void askForOpponent(TestWindow& window)
{
    window.click("New game");
    window.click("Random opponent");
    window.click("Find opponent");
}

void challengeComputer(TestWindow& window, const QString& level, const QString& objective)
{
    window.click("New game");
    window.click(level);
    window.click(objective);
    window.click("The computer");
    window.click("Start game");
    window.expectScreen("battle");
}

void expectList(const TestWindow& window, const QStringList& lines)
{
    window.expectLines("Games", lines);
}

} // namespace support
