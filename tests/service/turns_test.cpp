#include "tests/support/test_games.h"

#include <QTest>

using namespace protocol;
using namespace support;
using namespace std::chrono_literals;

class TurnsTest : public QObject {
    Q_OBJECT

private slots:
    void aTurnReachesEveryDeviceOfEverySeat()
    {
        Duel duel;
        TestClient adasPhone(duel.service.url(), "Ada");
        TestClient bosPhone(duel.service.url(), "Bo");
        const Game before = duel.game;
        duel.service.advance(1h);
        duel.play(1);
        QVERIFY(duel.game.turn == 1 && duel.game.revision > before.revision);
        QCOMPARE(duel.game.updated, duel.service.now());
        QCOMPARE(duel.game.deadline, *before.deadline + 3'600'000);
        QCOMPARE(json::write(bosPhone.next<GameChanged>().game), json::write(duel.game));
        QVERIFY(duel.game.group == Group::Waiting);
        QVERIFY(adasPhone.next<GameChanged>().game.group == Group::Turn);
    }

    void refusalsComeInTheirOrder()
    {
        Duel duel;
        const game::Actions illegal{game::Move{{0}, {-1, -1}}};
        QCOMPARE(duel.ada.outcomeOf(GameTurn{duel.game.id, 1, illegal}), "stale");
        QCOMPARE(duel.ada.outcomeOf(GameTurn{duel.game.id, 0, illegal}), "not_your_turn");
        QCOMPARE(duel.bo.outcomeOf(GameTurn{duel.game.id, 0, illegal}), "illegal");
        duel.ada.call(GameResign{duel.game.id});
        QCOMPARE(duel.ada.outcomeOf(GameTurn{duel.game.id, 1, illegal}), "wrong_status");
    }

    void oneIllegalActionUndoesTheWholeTurn()
    {
        Duel duel;
        const QByteArray before = json::write(duel.bo.call(GameOpen{duel.game.id}));
        GameTurn turn = planTurn(duel.bo, duel.game.id);
        QVERIFY(!turn.actions.empty());
        turn.actions.emplace_back(game::Attack{{0}, {0, 0}});
        QVERIFY(duel.bo.refusalOf(turn).detail == "not_your_hero");
        QCOMPARE(json::write(duel.bo.call(GameOpen{duel.game.id})), before);
    }

    void aDeviceThatFellBehindIsStale()
    {
        Duel duel;
        TestClient phone(duel.service.url(), "Bo");
        const GameTurn queued = planTurn(phone, duel.game.id);
        duel.play(4);
        QCOMPARE(phone.outcomeOf(queued, "queued"), "stale");
    }

    void ofTwoTurnsSentAtOnceOneCounts()
    {
        Duel duel;
        const qint64 first = duel.bo.post(GameTurn{duel.game.id, 0});
        QCOMPARE(duel.bo.outcomeOf(GameTurn{duel.game.id, 0}), "stale");
        QCOMPARE(duel.bo.outcome(first), "ok");
    }

    void aLateTurnStillCounts()
    {
        Duel duel;
        duel.service.advance(std::chrono::days(10));
        QCOMPARE(duel.bo.outcomeOf(GameTurn{duel.game.id, 0}), "ok");
    }

    void aGamePlaysToItsEnd()
    {
        Duel duel;
        while (duel.game.status == Status::Playing)
            duel.play(1);
        const Board board = duel.ada.call(GameOpen{duel.game.id});
        QVERIFY(board.game.status == Status::Finished && board.game.group == Group::Done);
        QVERIFY(!board.game.active && !board.game.deadline && board.view.flow.ending);
        for (const int seat : {0, 1})
            QVERIFY(board.game.seats[seat].result == board.view.outcome({seat}).value());
    }

    void toAnOutsiderAGameDoesNotExist()
    {
        Duel duel;
        TestClient eve(duel.service.url(), "Eve");
        for (const GameId id : {duel.game.id, GameId{12345}, GameId{}}) {
            QCOMPARE(eve.outcomeOf(GameOpen{id}), "not_found");
            QCOMPARE(eve.outcomeOf(GameSeen{id}), "not_found");
            QCOMPARE(eve.outcomeOf(GameClose{id}), "not_found");
            QCOMPARE(eve.outcomeOf(GameTurn{id}), "not_found");
            QCOMPARE(eve.outcomeOf(GameResign{id}), "not_found");
            QCOMPARE(eve.outcomeOf(GameDrop{id}), "not_found");
            QCOMPARE(eve.outcomeOf(InviteAnswer{id}), "not_found");
            QCOMPARE(eve.outcomeOf(MatchWithdraw{id}), "not_found");
        }
        duel.play(1);
        QVERIFY(eve.heard<GameChanged>().empty() && allGames(eve).empty());
    }
};

QTEST_GUILESS_MAIN(TurnsTest)
#include "turns_test.moc"
