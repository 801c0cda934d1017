#pragma once

#include "game/action.h"
#include "game/view.h"
#include "tests/ui/drivers/test_window.h"

namespace models::battle {
class BattleModel;
}

namespace support {

/// The battle that is open in a window. It reads the model only to think of a turn, as a player
/// reads the board, and does everything by mouse or by keyboard.
class BattleDriver {
public:
    enum class Hands { Mouse, Keyboard };

    explicit BattleDriver(TestWindow& window, Hands hands = Hands::Mouse);

    /// Waits until the other side's turn is being acted out.
    void expectWatching();
    /// Skips what there is to watch. False if the game is over instead.
    bool awaitTurn();
    /// Awaits the turn, plans a good one and sends it. False if the game is over instead.
    bool playTurn();
    /// Against a computer, up to the result.
    void playToTheEnd();
    void resign();

    game::Actions goodTurn() const;
    void plan(const game::Action& action);
    void send();
    QString nameOf(game::Square square) const;
    QQuickItem& square(game::Square square) const;

    /// With what is planned.
    game::View view() const;
    game::Actions planned() const;
    /// Waits for the screen.
    models::battle::BattleModel& model() const;

private:
    void pickHero(game::UnitIndex unit);
    void pickCard(game::CardIndex card);
    void pressSquare(game::Square square);

    TestWindow& m_window;
    Hands m_hands;
};

} // namespace support
