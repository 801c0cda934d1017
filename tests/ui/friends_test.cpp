#include "protocol/players.h"
#include "tests/ui/drivers/battle_driver.h"
#include "tests/ui/drivers/social_driver.h"
#include "tests/ui/drivers/town.h"

#include <QTest>

using namespace support;
using protocol::FriendsAdd;

class FriendsTest : public QObject {
    Q_OBJECT

private slots:
    void aPlayerIsFoundByAnySpellingOrByTheirId()
    {
        Town town;
        const TestClient emile(town.service.url(), "Émile <b>%1");
        TestWindow& ada = town.ada;
        ada.click("Friends");
        ada.expect("No friends yet");
        ada.type("Name or player ID", QString(" e") + QChar(0x0301) + "MI");
        ada.expectLines("Players found", {"Émile <b>%1"});
        ada.type("Name or player ID", town.bo.id().text().toLower());
        ada.expectLines("Players found", {"Bo"});
        ada.type("Name or player ID", "zz");
        ada.expect("Nobody here");

        town.service.stop();
        ada.expect("Searching needs the service");
    }

    void aRequestIsSentCancelledAndAnswered()
    {
        Town town;
        TestWindow& ada = town.ada;
        askFriendship(ada, "Bo");
        askFriendship(ada, "Cy");
        ada.click("Friends");
        expectBook(ada, {"Requests sent", "Bo", "Cy"});
        ada.click("Cancel request", &lineOf(ada, "Address book", "Cy"));
        town.bo.call(FriendsAdd{{town.adaId()}});
        expectBook(ada, {"Friends", "Bo"});
        ada.expect("Online");
        town.bo.socket().close();
        ada.expectGone("Online");

        ada.click("Remove");
        ada.click("Not now");
        expectBook(ada, {"Friends", "Bo"});
        ada.click("Remove");
        ada.expect("Remove Bo?");
        ada.click("Remove");
        ada.expect("No friends yet");
    }

    void aDeclinedRequestNeverComesBackAndABlockCanBeLifted()
    {
        Town town;
        TestWindow& ada = town.ada;
        town.bo.call(FriendsAdd{{town.adaId()}});
        ada.expect("Bo wants to be your friend");
        ada.expect("1 request");
        ada.click("Friends");
        ada.click("Decline");
        ada.expect("Decline Bo?");
        ada.click("Decline");
        ada.expect("No friends yet");

        town.bo.call(FriendsAdd{{town.adaId()}});
        town.cy.call(FriendsAdd{{town.adaId()}});
        expectBook(ada, {"Requests received", "Cy"});
        ada.click("Block");
        ada.expect("Block Cy?");
        ada.click("Block");
        expectBook(ada, {"Blocked", "Cy"});
        ada.click("Unblock");
        ada.expectGone("Blocked");
    }

    void anAnswerGivenOfflineShowsAsUnsentAndGoesByItself()
    {
        Town town;
        town.bo.call(FriendsAdd{{town.adaId()}});
        town.ada.click("Friends");
        expectBook(town.ada, {"Requests received", "Bo"});
        town.service.stop();
        town.ada.click("Accept");
        town.ada.expect("Waiting to be sent");
        town.service.start();
        expectBook(town.ada, {"Friends", "Bo"});
    }

    void aRatedGameShowsOnTheResultTheCardsAndTheLeaderboard()
    {
        Town town;
        TestWindow& ada = town.ada;
        const auto game = town.bo.call(protocol::MatchRandom{}).game;
        askForOpponent(ada);
        BattleDriver battle(ada);
        battle.playTurn();
        awaitGame(town.bo, game, [](const protocol::Game& now) { return now.turn == 1; });
        town.bo.call(protocol::GameTurn{game.id, 1});
        battle.awaitTurn();
        ada.click("Card of Bo");
        ada.control("Add friend");
        ada.click("Back");

        town.bo.call(protocol::GameResign{game.id});
        ada.expect("Rating +");
        ada.click("Add friend");
        ada.expect("Asked Bo");
        ada.click("Back to games");
        const int rating = town.bo.call(protocol::PlayersProfile{town.adaId()}).rating;
        ada.expect(QStringLiteral("Rating %1").arg(rating));

        ada.click("Card of Bo");
        ada.expect("You against them");
        ada.expect("Won 1");
        ada.expect("Emberwright");
        ada.expect("Ratings from");
        ada.click("Back");

        ada.click("Leaderboard");
        ada.expectLines("Ranking", {"Ada", "Bo"});
        ada.expectLines("Your standing", {"Ada"});
        ada.click("Friends");
        ada.expectLines("Ranking", {"Ada"});
        ada.click("Everyone");
        ada.click("Card of Bo");
        ada.expect("Has your friend request");
    }

    void anAvatarAndAVacationAreChosenOnTheOwnCard()
    {
        Town town;
        TestWindow& ada = town.ada;
        const auto game = town.bo.call(protocol::MatchRandom{}).game;
        askForOpponent(ada);
        BattleDriver(ada).awaitTurn();
        ada.click("Back");

        ada.click("Your card");
        ada.click("Snowhorn");
        ada.expect("14 days left");
        ada.click("Go on vacation");
        ada.expect("Your clocks stand still");
        const auto seen = town.bo.call(protocol::GameOpen{game.id}).game;
        QVERIFY(seen.seats[1].awayUntil && !seen.deadline);
        QVERIFY(seen.seats[1].player->avatar == "snowhorn");

        ada.click("Come back");
        ada.control("Go on vacation");
        ada.click("Back");
        town.bo.call(protocol::VacationSet{true});
        ada.session().outbox.post(protocol::GameTurn{game.id, 0});
        ada.expect("Bo is on vacation");
    }

    void anExpansionsHeroesAppearOnlyOnceItIsOwned()
    {
        Town town;
        TestWindow& ada = town.ada;
        ada.click("New game");
        ada.click("The computer");
        ada.control("Warden");
        QCOMPARE(ada.names({QAccessible::CheckBox}).size(), 8);

        ada.click("Expansions");
        ada.click("Sexton");
        ada.expect("Grave Bell");
        ada.click("Get", &ada.control("Dead Letters"));
        ada.expect("Yours");
        ada.click("Back");
        ada.click("Inkshade");
        QCOMPARE(ada.names({QAccessible::CheckBox}).size(), 11);
        ada.click("Start game");
        QVERIFY(BattleDriver(ada).playTurn());
        ada.expect("Inkshade");
    }
};

QTEST_MAIN(FriendsTest)
#include "friends_test.moc"
