#include "tests/net/device.h"

#include <QSignalSpy>
#include <QTest>

using namespace support;
using protocol::GameTurn;

class OutboxTest : public QObject {
    Q_OBJECT

private slots:
    void aTurnSentOfflineSurvivesARestartAndIsPlayedOnce()
    {
        Match match;
        match.ada.goOffline();
        match.ada->outbox.post(GameTurn{match.game, 0});
        match.ada.restart();
        QVERIFY(match.ada->outbox.unsent<GameTurn>(match.game));

        match.ada.network.plugIn();
        match.ada.awaitEmptyOutbox();
        QCOMPARE(match.ada->games.find(match.game)->turn, 1);
        QCOMPARE(match.turnOnService(), 1);
    }

    void aLostReplyIsNeitherDoubledNorRefused()
    {
        Match match;
        match.ada.network.losesReplies = true;
        match.ada->outbox.post(GameTurn{match.game, 0});
        waitUntil("the commit", [&] { return match.turnOnService() == 1; });
        match.bo.call(GameTurn{match.game, 1});

        match.ada.restart();
        match.ada.awaitEmptyOutbox();
        match.ada.awaitTurn(match.game, 2);
        QCOMPARE(match.turnOnService(), 2);
    }

    void aSilentSocketIsNoticedAndTheTurnSentAgain()
    {
        Match match;
        match.ada.network.losesRequests = true;
        match.ada->outbox.post(GameTurn{match.game, 0});
        match.ada.awaitEmptyOutbox();
        QVERIFY(match.ada.network.connections > 1);
        QCOMPARE(match.turnOnService(), 1);
    }

    void lettersGoInTheOrderPosted()
    {
        Match match;
        match.ada.goOffline();
        match.ada->outbox.post(GameTurn{match.game, 0});
        match.ada->outbox.post(protocol::GameResign{match.game});
        match.ada.restart();
        match.ada.network.plugIn();
        match.ada.awaitEmptyOutbox();
        QCOMPARE(match.ada->games.find(match.game)->status, protocol::Status::Finished);
        QCOMPARE(match.turnOnService(), 1);
    }

    void aStaleTurnIsKeptWithItsReasonAndBlocksNothing()
    {
        Match match;
        match.ada.goOffline();
        const QString key = match.ada->outbox.post(GameTurn{match.game, 0});
        match.ada.twin(match.service.url())->call(GameTurn{match.game, 0});
        match.bo.call(GameTurn{match.game, 1});

        match.ada.network.plugIn();
        waitUntil("a refusal", [&] { return match.ada->outbox.find(key)->refusal.has_value(); });
        match.ada.awaitTurn(match.game, 2);
        match.ada.restart();
        QVERIFY(match.ada->outbox.find(key)->refusal->is(protocol::Reason::Stale));
        QVERIFY(!match.ada->outbox.unsent<GameTurn>(match.game));

        match.ada->outbox.post(GameTurn{match.game, 2});
        match.ada.awaitTurn(match.game, 3);
    }

    void aDraftLastsUntilItsTurnIsPlayed()
    {
        Match match;
        const GameTurn draft = planTurn(*match.ada.twin(match.service.url()), match.game);
        QVERIFY(!draft.actions.empty());
        match.ada->drafts.save(draft);
        match.ada.restart();
        QCOMPARE(json::write(match.ada->drafts.find(match.game, 0)), json::write(draft.actions));
        QVERIFY(match.ada->drafts.find(match.game, 2).empty());

        match.ada->outbox.post(draft);
        match.ada.awaitEmptyOutbox();
        match.ada.restart();
        QVERIFY(match.ada->drafts.find(match.game, 0).empty());
    }

    void afterARestoreAnUnsentTurnIsADraftAgain()
    {
        Match match;
        const GameTurn turn = planTurn(*match.ada.twin(match.service.url()), match.game);
        match.ada.goOffline();
        match.ada->outbox.post(turn);
        match.ada->account.update(*match.ada->account.player(), "an earlier epoch");

        QSignalSpy restored(match.ada.operator->(), &net::Session::restored);
        match.ada.network.plugIn();
        QVERIFY(restored.wait(30'000));
        QVERIFY(match.ada->outbox.letters().empty());
        QCOMPARE(match.ada->drafts.find(match.game, 0).size(), turn.actions.size());
        QCOMPARE(match.turnOnService(), 0);
    }
};

QTEST_GUILESS_MAIN(OutboxTest)
#include "outbox_test.moc"
