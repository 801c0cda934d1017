#include "tests/ui/drivers/battle_driver.h"
#include "tests/ui/drivers/start_driver.h"

#include <QTemporaryDir>
#include <QTest>

using namespace support;

/// Two profiles on one computer, from the welcome to the result, with no other set-up.
class StoryTest : public QObject {
    Q_OBJECT

private slots:
    void twoPlayersFindEachOtherAndPlayToTheEndByPost()
    {
        const QTemporaryDir data;
        {
            TestWindow ada(data.path(), "ada");
            signUp(ada, "Ada");
            askForOpponent(ada);
            ada.expect("Finding an opponent…");
        }
        {
            TestWindow bo(data.path(), "bo");
            signUp(bo, "Bo");
            askForOpponent(bo);
            QVERIFY(BattleDriver(bo).playTurn());
            bo.expect("Waiting for Ada");
        }

        TestWindow ada(data.path(), "ada");
        expectList(ada, {"Your turn", "Bo"});
        ada.click("Play");
        BattleDriver adaPlays(ada);
        adaPlays.expectWatching();
        QVERIFY(adaPlays.playTurn());

        TestWindow bo(data.path(), "bo");
        bo.click("Play");
        BattleDriver boPlays(bo);
        while (boPlays.playTurn() && adaPlays.playTurn()) { }
        QVERIFY(!adaPlays.awaitTurn());
        QVERIFY(!boPlays.awaitTurn());

        const game::View end = adaPlays.view();
        QVERIFY(end.flow.ending->reason != game::EndReason::Alone);
        const QStringList headlines{"You won!", "You lost", "A draw"};
        ada.expect(headlines[qToUnderlying(end.outcome({0}).value())]);
        bo.expect(headlines[qToUnderlying(end.outcome({1}).value())]);
        ada.click("Back to games");
        expectList(ada, {"Completed", "Bo"});
    }

    void theFindingScreenOpensTheGameWhenSomeoneJoins()
    {
        const QTemporaryDir data;
        TestWindow ada(data.path(), "ada");
        TestWindow bo(data.path(), "bo");
        signUp(ada, "Ada");
        signUp(bo, "Bo");
        askForOpponent(ada);
        ada.expect("Finding an opponent…");
        askForOpponent(bo);
        ada.expectScreen("battle");
        ada.expect("Waiting for Bo");
    }

    void aLoneNewcomerPlaysTheComputerWhileTheRequestStays()
    {
        const QTemporaryDir data;
        TestWindow ada(data.path(), "ada");
        signUp(ada, "Ada");
        askForOpponent(ada);
        ada.click("Play the computer meanwhile");
        QVERIFY(BattleDriver(ada).awaitTurn());
        ada.click("Back");
        expectList(ada, {"Your turn", "Computer (easy)", "Waiting", "Finding an opponent…"});
    }
};

QTEST_MAIN(StoryTest)
#include "story_test.moc"
