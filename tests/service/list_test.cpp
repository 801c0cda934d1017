#include "tests/support/test_games.h"

#include <QTest>

using namespace protocol;
using namespace support;

class ListTest : public QObject {
    Q_OBJECT

private slots:
    void aCursorGivesOnlyWhatChangedSinceOldestFirst()
    {
        Duel duel;
        const GameId second = startDuel(duel.ada, duel.bo).id;
        startDuel(duel.ada, duel.bo);
        const QString cursor = duel.ada.call(GamesList{}).cursor;
        const GamesPage quiet = duel.ada.call(GamesList{cursor});
        QVERIFY(quiet.games.empty() && !quiet.more && quiet.cursor == cursor);

        duel.bo.call(GameTurn{second, 0});
        duel.play(2);
        const GamesPage page = duel.ada.call(GamesList{cursor});
        QCOMPARE(page.games.size(), 2);
        QVERIFY(page.games[0].id == second && page.games[1].id == duel.game.id);
    }

    void pingSaysWhereTheListEndsAndOthersGamesDoNotMoveIt()
    {
        Duel duel;
        TestClient cy(duel.service.url(), "Cy");
        const QString cursor = cy.call(GamesList{}).cursor;
        duel.play(1);
        QCOMPARE(cy.call(Ping{}).cursor, cursor);
        QCOMPARE(duel.ada.call(Ping{}).cursor, duel.ada.call(GamesList{}).cursor);
    }

    void aGameThatChangesBetweenPagesComesAgain()
    {
        Duel duel;
        for (int games = 1; games < 150; ++games)
            startDuel(duel.ada, duel.bo);
        const GamesPage first = duel.ada.call(GamesList{});
        QVERIFY(first.more && first.games.size() == 100);
        duel.play(1);
        const GamesPage second = duel.ada.call(GamesList{first.cursor});
        QVERIFY(!second.more && second.games.size() == 51);
        QVERIFY(second.games.back().id == duel.game.id);
    }

    void aPageOfTheLongestNamesFitsInAMessage()
    {
        Duel duel;
        for (int games = 1; games < 100; ++games)
            startDuel(duel.ada, duel.bo);
        duel.ada.call(AccountRename{("あ" + QString(15, u'\u20D0')).repeated(24)});
        duel.bo.call(AccountRename{("い" + QString(15, u'\u20D0')).repeated(24)});
        QVERIFY(json::write(duel.ada.call(GamesList{})).size() < maxMessageBytes);
        QCOMPARE(allGames(duel.ada).size(), 100);
    }

    void aMadeUpCursorIsRejected()
    {
        Duel duel;
        QCOMPARE(duel.ada.outcomeOf(GamesList{"yesterday"}), "-32602");
    }
};

QTEST_GUILESS_MAIN(ListTest)
#include "list_test.moc"
