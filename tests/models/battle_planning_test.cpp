#include "models/battle/turn_controls.h"
#include "tests/game/board.h"

#include <QTest>

using namespace models::battle;
using game::EffectKind;

namespace {

struct Controls : TurnControls {
    explicit Controls(const Board& board, const game::Actions& draft = {})
    {
        begin(Planner(board.rules(), board.view(), draft), {"Ada", "Bo"});
        setOpen(true);
        connect(this, &TurnControls::refused, [this](const QString& why) { refusal = why; });
    }

    void click(int column, int row)
    {
        pointAtSquare(column, row);
        press();
    }

    int count(Zone zone) const
    {
        return static_cast<int>(std::ranges::count(aim().zones(situation()), zone, &ZoneRow::zone));
    }

    QString refusal;
};

} // namespace

class BattlePlanningTest : public QObject {
    Q_OBJECT

private slots:
    void aPickedHeroShowsItsReachItsTargetsAndTheDanger()
    {
        const Board board({"A........X"});
        Controls controls(board);
        controls.click(0, 0);
        QCOMPARE(controls.count(Zone::Reach), 4);
        QCOMPARE(controls.count(Zone::Danger), 1);
        QCOMPARE(controls.count(Zone::Target), 0);
    }

    void aHeroStaysInHandWhileItCanStillAttack()
    {
        const Board board({"A....X"});
        Controls controls(board);
        controls.click(0, 0);
        controls.click(2, 0);
        QCOMPARE(controls.count(Zone::Target), 1);
        controls.click(5, 0);
        QVERIFY(!controls.aim());
        QCOMPARE(controls.planner()->view().unit(Board::index('X')).health, 8);
    }

    void anIllegalClickSaysWhyAndChangesNothing()
    {
        const Board board({"A#X"});
        Controls controls(board);
        controls.click(0, 0);
        controls.click(2, 0);
        QCOMPARE(controls.refusal, "Something blocks the line of sight.");
        QVERIFY(controls.aim());
        QVERIFY(!controls.canUndo());
    }

    void nothingCanBePlannedOrUndoneWhileClosed()
    {
        const Board board({"A...X"});
        Controls controls(board, {game::Move{Board::index('A'), {1, 0}}});
        controls.setOpen(false);
        controls.click(1, 0);
        controls.undo();
        QVERIFY(!controls.aim());
        QCOMPARE(controls.planner()->steps().size(), 1U);
    }

    void aDraftIsKeptUpToItsFirstIllegalAction()
    {
        const Board board({"A..X"});
        const game::Move step{Board::index('A'), {1, 0}};
        const Planner planner(board.rules(), board.view(),
                              {step, step, game::Attack{Board::index('A'), {3, 0}}});
        QVERIFY(planner.actions() == game::Actions{step});
    }

    void aCardWithoutATargetIsPreviewedFirstAndCastBySecondPick()
    {
        Board board({"A..X"});
        board.give({.effects = {{EffectKind::Shield}}});
        Controls controls(board);
        controls.pickCard(0);
        QCOMPARE(controls.forecast().value().outcomes.at(0).remark, "Shielded");
        QVERIFY(!controls.canUndo());
        controls.pickCard(0);
        QVERIFY(controls.planner()->view().unit(Board::index('A')).shielded);
    }

    void leavingOneCardDoesNotEndPointingAtTheNext()
    {
        Board board({"A..X"});
        board.give({});
        const game::CardIndex second = board.give({});
        Controls controls(board);
        controls.pointAtCard(0);
        controls.pointAtCard(1);
        controls.leaveCard(0);
        QVERIFY(controls.pointer() == Pointer(second));
    }

    void aForecastShowsPushesCollisionsAndKnockOuts()
    {
        Board board({"AX.#"});
        const game::CardIndex card = board.give(
            {.target = game::Target::Foe, .range = 3, .effects = {{EffectKind::Push, 2}}});
        const auto forecast = [&] {
            return Forecast::of({board.rules(), board.view(), {}}, game::Cast{card, {{1, 0}}})
                .value();
        };
        QCOMPARE(forecast().outcomes.at(0).remark, "Pushed, Collides");
        QCOMPARE(forecast().ghosts.at(0).column, 2);
        QCOMPARE(forecast().badges.at(0).text, "−2");

        board['X'].health = 1;
        QCOMPARE(forecast().outcomes.at(0).remark, "Knocked out");
        QVERIFY(forecast().ghosts.empty());
    }
};

QTEST_GUILESS_MAIN(BattlePlanningTest)
#include "battle_planning_test.moc"
