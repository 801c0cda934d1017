#include "tests/support/test_circle.h"

#include <QTest>

#include <numeric>

using namespace protocol;
using namespace support;

namespace {

/// A game between people, in which seat 0 is on turn.
struct Table : Circle {
    explicit Table(const std::vector<int>& teams)
        : Circle(static_cast<int>(teams.size()))
    {
        start(invitation(teams));
        passUntilTurnOf(0);
    }
};

} // namespace

class LeavingTest : public QObject {
    Q_OBJECT

private slots:
    void resigningADuelLosesItOnOrOffTurn()
    {
        for (const int seat : {0, 1}) {
            Duel duel;
            TestClient& leaver = seat == 0 ? duel.ada : duel.bo;
            const Game game = leaver.call(GameResign{duel.game.id}).game;
            QVERIFY(game.status == Status::Finished && game.turn == 0 && !game.active);
            QVERIFY(game.seats[seat].left == Departure::Resigned && !game.seats[1 - seat].left);
            QVERIFY(game.seats[seat].result == Outcome::Lost);
            QVERIFY(game.seats[1 - seat].result == Outcome::Won);
            QCOMPARE(json::write(allGames(leaver).front()), json::write(game));
        }
    }

    void playSkipsWhoeverLeft_data()
    {
        QTest::addColumn<int>("seats");
        QTest::addColumn<int>("leaver");
        QTest::addColumn<bool>("onTurn");
        for (const int seats : {3, 8}) {
            for (int leaver = 0; leaver < seats; ++leaver) {
                QTest::addRow("%d of %d on turn", leaver, seats) << seats << leaver << true;
                QTest::addRow("%d of %d off turn", leaver, seats) << seats << leaver << false;
            }
        }
    }

    void playSkipsWhoeverLeft()
    {
        QFETCH(int, seats);
        QFETCH(int, leaver);
        QFETCH(bool, onTurn);
        std::vector<int> teams(seats);
        std::iota(teams.begin(), teams.end(), 0);
        Table table(teams);
        Game& game = table.game;
        while ((game.active->value == leaver) != onTurn)
            table.pass();

        const Game before = game;
        table.service.advance(std::chrono::hours(1));
        table.resign(leaver);
        QCOMPARE(table.players[leaver].outcomeOf(GameResign{game.id}), "wrong_status");
        QVERIFY(game.status == Status::Playing && game.group == Group::Done);
        QCOMPARE(game.turn, before.turn);
        QCOMPARE(game.deadline != before.deadline, onTurn);
        QCOMPARE(std::ranges::count(game.seats, Departure::Resigned, &Seat::left), 1);
        for (int turns = 0; turns < seats; ++turns) {
            QVERIFY(game.active->value != leaver);
            table.pass();
        }
    }

    void theLastOneLeftWins()
    {
        Table table({0, 1, 2, 3});
        for (const int seat : {2, 0, 3})
            table.resign(seat);
        QVERIFY(table.game.status == Status::Finished);
        QVERIFY(table.game.seats[1].result == Outcome::Won);
    }

    void aComputerTakesOverForATeamMate()
    {
        Table table({0, 0, 1});
        const int turn = table.game.turn;
        table.resign(0);
        const Seat seat = table.game.seats[0];
        QVERIFY(seat.player && seat.bot && seat.result == Outcome::Lost);
        table.game = awaitGame(table.players[1], table.game,
                               [&](const Game& now) { return now.turn > turn; });
        QVERIFY(table.game.active != SeatIndex{0});
        QVERIFY(allGames(table.players[0]).front().group == Group::Done);
    }

    void aPlayerWhoLeftCannotPlayTheComputersTurn()
    {
        Table table({0, 0, 1});
        TestClient& leaver = table.players[0];
        leaver.post(GameResign{table.game.id});
        QVERIFY(leaver.outcomeOf(GameTurn{table.game.id, table.game.turn}) != "ok");
    }

    void leavingRidesWithTheTurnBefore()
    {
        Table table({0, 1, 2});
        table.passUntilTurnOf(1);
        table.pass(2);
        table.resign(0);
        const Board board = table.players[1].call(GameOpen{table.game.id});
        QCOMPARE(board.unseen.size(), 1);
        const game::Events& events = board.unseen.back().events;
        QVERIFY(std::ranges::any_of(events, [](const game::Event& event) {
            return std::holds_alternative<game::SeatLeft>(event);
        }));
        QVERIFY(replayed(board) == board.view);
    }

    void aPlayerWhoIsAlreadyOutCanStillResign()
    {
        Circle circle(8);
        InviteSend invitation = circle.invitation();
        invitation.objective = game::Objective::LastStand;
        const auto firstOut = [&] {
            const auto& seats = circle.game.seats;
            return static_cast<int>(std::ranges::find(seats, Outcome::Lost, &Seat::result)
                                    - seats.begin());
        };
        while (circle.game.status != Status::Playing) {
            circle.start(invitation);
            while (circle.game.active && firstOut() == 8)
                circle.game = circle.onTurn()
                                  .call(planTurn(circle.onTurn(), circle.game.id, circle.game.turn))
                                  .game;
        }
        const int out = firstOut();
        circle.resign(out);
        const Game stored = gameOf(circle.players[out], circle.game.id);
        QVERIFY(stored.seats[out].left == Departure::Resigned);
        QVERIFY(stored.group == Group::Done);
    }

    void aRematchWithNoneOfTheOthersLeavesThemTheirs()
    {
        Duel duel;
        duel.ada.call(GameResign{duel.game.id});
        duel.ada.call(InviteSend{.seats = {{duel.ada.id()}, {.bot = game::Level::Easy}},
                                 .rematch = duel.game.id});
        const InviteSend rematch{.seats = {{duel.bo.id()}, {duel.ada.id()}},
                                 .rematch = duel.game.id};
        QCOMPARE(duel.bo.outcomeOf(rematch), "ok");
    }
};

QTEST_GUILESS_MAIN(LeavingTest)
#include "leaving_test.moc"
