#include "tests/support/test_circle.h"

#include <QTest>

using namespace protocol;
using namespace support;
using namespace std::chrono_literals;
using std::chrono::days;

namespace {

/// A free-for-all in which seat 0 is on turn.
struct Table : Circle {
    explicit Table(int size, days turnTime = days(3))
        : Circle(size)
    {
        InviteSend request = invitation();
        request.turnTime = millisecondsOf(turnTime);
        start(request);
        passUntilTurnOf(0);
    }

    QString drop(int by, int seat) { return players[by].outcomeOf(GameDrop{game.id, {seat}}); }
    Time in(std::chrono::milliseconds time) const { return service.now() + time.count(); }
};

} // namespace

class AbsenceTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAnotherPlayerDropsOnlyTheOverdueSeat()
    {
        Table table(4);
        table.resign(3);
        table.service.advance(days(3) - 1ms);
        QCOMPARE(table.drop(1, 0), "too_early");
        table.service.advance(1ms);
        QCOMPARE(table.drop(0, 1), "too_early");
        QCOMPARE(table.drop(0, 0), "wrong_status");
        QCOMPARE(table.drop(3, 0), "wrong_status");
        QCOMPARE(table.drop(1, 4), "not_found");
        QCOMPARE(table.players[1].outcomeOf(GameDrop{table.game.id, {0}, table.game.turn - 1}),
                 "too_early");
        QCOMPARE(table.drop(1, 0), "ok");
        QCOMPARE(table.drop(2, 0), "wrong_status");
        const Game game = gameOf(table.players[0], table.game.id);
        QVERIFY(game.seats[0].left == Departure::Dropped && game.seats[0].result == Outcome::Lost);
        QVERIFY(game.group == Group::Done && game.deadline == table.in(days(3)));
    }

    void aLateTurnCountsUntilTheDrop()
    {
        Table table(2);
        table.wait(days(20));
        table.pass();
        QCOMPARE(table.drop(1, 0), "too_early");
    }

    void anAbandonedGameEndsAndCountsForNobody()
    {
        Table table(3);
        table.wait(days(20));
        table.pass(4);
        table.sufferOutage(days(40));
        table.wait(days(30) - 1ms);
        QVERIFY(table.game.status == Status::Playing);
        table.wait(1ms);
        QVERIFY(table.game.status == Status::Finished && !table.game.seats[0].ratingChange);
        const Board board = table.players[0].call(GameOpen{table.game.id});
        QVERIFY(board.view.flow.ending->reason == game::EndReason::Abandoned);
        QCOMPARE(table.players[0].call(PlayersProfile{table.players[0].id()}).draws, 0);
    }

    void theLongestTurnStillLeavesTimeToDrop()
    {
        Table table(2, days(30));
        table.wait(days(32));
        QCOMPARE(table.drop(1, 0), "ok");
    }

    void noGameIsAbandonedDuringAVacation()
    {
        Table table(2);
        table.wait(days(29));
        table.players[1].call(VacationSet{true});
        table.wait(days(13));
        table.wait(days(2));
        QVERIFY(table.game.status == Status::Playing);
        table.wait(days(2));
        QVERIFY(table.game.status == Status::Finished);
    }

    void anUnansweredInvitationLapses()
    {
        Circle circle(2);
        circle.invite();
        circle.sufferOutage(days(5));
        circle.wait(days(29));
        QVERIFY(circle.game.status == Status::Inviting);
        circle.wait(days(1));
        QVERIFY(circle.game.status == Status::Declined);
    }

    void aVacationStopsTheClockAndGivesBackWhatWasLeft()
    {
        Table table(2);
        table.service.advance(days(2));
        QCOMPARE(table.players[0].call(VacationSet{true}).awayUntil, table.in(days(14)));
        const Game seen = table.players[1].heard<GameChanged>().back().game;
        QVERIFY(!seen.deadline && seen.seats[0].awayUntil == table.in(days(14)));
        table.wait(days(10));
        table.sufferOutage(days(10));
        QCOMPARE(table.drop(1, 0), "too_early");
        QCOMPARE(table.players[0].call(VacationSet{false}).allowance, millisecondsOf(days(4)));
        const Game game = gameOf(table.players[1], table.game.id);
        QVERIFY(game.deadline == table.in(days(1)) && !game.seats[0].awayUntil);
    }

    void aVacationDoesNotShieldALatePlayer()
    {
        Table table(2);
        table.service.advance(days(3));
        for (const bool away : {true, false, true}) {
            table.players[0].call(VacationSet{away});
            QCOMPARE(gameOf(table.players[1], table.game.id).deadline, table.game.deadline);
            table.service.advance(1h);
        }
        QCOMPARE(table.drop(1, 0), "ok");
    }

    void aTurnThatBeginsDuringAVacationIsWholeOnReturn()
    {
        Table table(2);
        table.players[1].call(VacationSet{true});
        table.pass();
        QVERIFY(!table.game.deadline);
        table.wait(days(15));
        QCOMPARE(table.game.deadline, table.in(days(2)));
    }

    void playingAnyTurnEndsAVacation()
    {
        Table table(2);
        const GameId stalled = table.game.id;
        table.start(table.invitation());
        table.passUntilTurnOf(0);
        table.players[0].call(VacationSet{true});
        table.pass();
        QVERIFY(!table.game.seats[0].awayUntil);
        QVERIFY(!table.players[0].heard<VacationChanged>().at(1).awayUntil);
        QCOMPARE(gameOf(table.players[1], stalled).deadline, table.in(days(3)));
    }

    void aSpentAllowanceEndsTheVacationAndGrowsBackInAYear()
    {
        TestService service({.rateLimits = false, .housekeepingInterval = 5ms});
        TestClient ada(service.url(), "Ada");
        ada.call(VacationSet{true});
        service.advance(days(14));
        QVERIFY(ada.next<VacationChanged>().awayUntil);
        QCOMPARE(ada.next<VacationChanged>().allowance, 0);
        QCOMPARE(ada.outcomeOf(VacationSet{true}), "no_vacation");
        service.advance(days(26));
        QCOMPARE(ada.call(VacationGet{}).allowance, millisecondsOf(days(1)));
        service.advance(days(1000));
        QCOMPARE(ada.call(VacationGet{}).allowance, millisecondsOf(days(14)));
    }

    void askingForAMatchEndsAVacation()
    {
        Table table(2);
        table.players[1].call(MatchRandom{});
        table.players[0].call(VacationSet{true});
        QCOMPARE(table.players[0].call(MatchRandom{}).game.deadline, table.in(days(3)));
        QVERIFY(!table.players[0].call(VacationGet{}).awayUntil);
    }
};

QTEST_GUILESS_MAIN(AbsenceTest)
#include "absence_test.moc"
