#include "tests/ui/drivers/battle_driver.h"
#include "tests/ui/drivers/social_driver.h"
#include "tests/ui/drivers/town.h"

#include <QTest>

using namespace std::chrono_literals;
using namespace support;
using protocol::InviteAnswer;

namespace {

protocol::Game invitationFor(TestClient& guest)
{
    for (;;) {
        const protocol::Game game = guest.next<protocol::GameChanged>().game;
        if (game.group == protocol::Group::Answer)
            return game;
    }
}

void expectMarks(TestWindow& window, const QString& row, const QStringList& marks)
{
    await([&] { return sealMarks(window.control(row)) == marks; }, marks.join(", "));
}

bool canSend(const TestWindow& window)
{
    return window.all("Send invitation").value(0)->isEnabled();
}

} // namespace

class InvitationTest : public QObject {
    Q_OBJECT

private slots:
    void sendIsDisabledWithTheReasonUntilTheSetUpIsValid()
    {
        Town town;
        TestWindow& ada = town.ada;
        town.befriend(town.bo);
        writeInvitation(ada);
        ada.expect("Seat a friend or a computer");
        QVERIFY(!canSend(ada));

        fillSeat(ada, 2, "Bo");
        ada.click("Team A", &seatLine(ada, 2));
        ada.expect("Everyone is on one team");
        QVERIFY(!canSend(ada));
        fillSeat(ada, 8, "Hard computer");
        ada.expect("3 seats taken · 2 teams");
        ada.click("Free-for-all");
        ada.expect("free-for-all");
        ada.click("Previous map");
        ada.expect("Choose a larger map");
        QVERIFY(!canSend(ada));

        ada.click("Next map");
        ada.click("12 hours");
        ada.click("Send invitation");
        const protocol::Game game = invitationFor(town.bo);
        QCOMPARE(game.turnTime, std::chrono::milliseconds(12h).count());
        QVERIFY(game.seats[2].bot == game::Level::Hard);
        QCOMPARE(game.seats[2].team, 2);
    }

    void answersShowAsTheyComeAndADeclineCanBeSetUpAgain()
    {
        Town town;
        TestWindow& ada = town.ada;
        town.befriend(town.bo);
        town.befriend(town.cy);
        writeInvitation(ada);
        fillSeat(ada, 2, "Bo");
        fillSeat(ada, 3, "Cy");
        ada.click("Send invitation");
        expectMarks(ada, "Bo and Cy", {"accepted", "unanswered", "unanswered"});

        const auto game = invitationFor(town.bo).id;
        town.bo.call(InviteAnswer{game, true});
        expectMarks(ada, "Bo and Cy", {"accepted", "accepted", "unanswered"});
        town.cy.call(InviteAnswer{game, false});
        expectList(ada, {"Completed", "Bo and Cy"});
        expectMarks(ada, "Bo and Cy", {"accepted", "accepted", "declined"});

        ada.click("Set up again");
        ada.control("Card of Bo", &seatLine(ada, 2));
        ada.expect("2 seats taken");
        QVERIFY(canSend(ada));
    }

    void aRowThatChangesGroupAsItArrivesIsStillShown()
    {
        Town town;
        town.befriend(town.bo);
        const protocol::Game game =
            town.bo.call(protocol::InviteSend{.seats = {{town.bo.id()}, {town.adaId()}}}).game;
        await([&] { return town.ada.session().games.find(game.id).has_value(); }, "the invitation");
        // The list lays out the new row, and hears of its end before a frame has faded it in.
        QMetaObject::invokeMethod(&town.ada.control("Games"), "forceLayout");
        town.ada.session().games.store(town.bo.call(InviteAnswer{game.id, false}).game);
        expectList(town.ada, {"Completed", "Bo"});
        QTRY_COMPARE(town.ada.control("Bo").parentItem()->opacity(), 1.0);
    }

    void addFriendSeatsAStrangerWhoGetsOneInvitation()
    {
        Town town;
        TestWindow& ada = town.ada;
        town.befriend(town.cy);
        writeInvitation(ada);
        fillSeat(ada, 2, "Cy");
        fillSeat(ada, 3, "Add friend");
        ada.type("Name or player ID", "bo");
        ada.click("Add and seat");
        ada.control("Card of Cy", &seatLine(ada, 2));
        ada.control("Card of Bo", &seatLine(ada, 3));
        ada.click("Send invitation");

        town.cy.call(InviteAnswer{invitationFor(town.bo).id, false});
        ada.click("Set up again");
        ada.expect("Bo has had one invitation");
        QVERIFY(!canSend(ada));
        town.bo.call(protocol::FriendsAdd{{town.adaId()}});
        ada.control("Send invitation");
    }

    void aGuestChoosesAPartyAndMayDeclineAfterAccepting()
    {
        Town town;
        TestWindow& ada = town.ada;
        town.befriend(town.bo);
        town.bo.call(protocol::FriendsAdd{{town.cy.id()}});
        const auto game = town.bo
                              .call(protocol::InviteSend{
                                  .seats = {{town.bo.id()}, {town.adaId()}, {town.cy.id()}}})
                              .game;
        ada.expect("Bo invites you to a game.");
        expectList(ada, {"Invitations", "Bo and Cy"});

        ada.click("Answer");
        ada.expect("From Bo");
        QVERIFY(!ada.shows("Choose for seat"));
        ada.click("Warden");
        ada.expect("Choose two guardians");
        ada.click("Mender");
        ada.click("Accept");
        ada.expect("The game begins after 1 more answer.");

        ada.click("Decline");
        ada.expect("Decline this game?");
        ada.click("Decline");
        ada.expect("Declined by Ada. It counts in nobody's record.");
        QCOMPARE(town.cy.outcomeOf(InviteAnswer{game.id, true}), "wrong_status");
    }

    void anOverduePlayerIsDroppedAndOfferedARematch()
    {
        Town town;
        TestWindow& ada = town.ada;
        town.bo.call(protocol::MatchRandom{});
        askForOpponent(ada);
        BattleDriver(ada).awaitTurn();
        ada.click("Back");
        town.pass(70h);
        ada.expect("Play soon, or you can be dropped");

        ada.click("Play");
        BattleDriver(ada).playTurn();
        ada.expect("Waiting for Bo");
        QVERIFY(!ada.shows("Drop player"));
        town.pass(73h);
        ada.control("Drop player");
        ada.click("Back");
        ada.click("Drop player");
        ada.expect("Drop Bo?");
        ada.click("Drop player");
        expectList(ada, {"Completed", "Bo"});

        ada.click("Bo");
        ada.expect("Bo ran out of time.");
        ada.click("Rematch");
        ada.click("Send invitation");
        QCOMPARE(invitationFor(town.bo).seats[0].player->name, "Ada");
    }

    void eightProfilesGoFromTheFirstRequestToTheFirstTurn()
    {
        const QTemporaryDir data;
        const QStringList names{"Ada", "Bo", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"};
        std::vector<std::unique_ptr<TestWindow>> windows;
        for (const QString& name : names)
            signUp(*windows.emplace_back(std::make_unique<TestWindow>(data.path(), name)), name);
        TestWindow& ada = *windows.front();
        for (int guest = 1; guest < names.size(); ++guest) {
            askFriendship(ada, names[guest]);
            // The others become friends by accepting their one invitation.
            if (guest <= 4)
                acceptFriendship(*windows[guest], "Ada");
        }

        writeInvitation(ada);
        for (int guest = 1; guest < names.size(); ++guest)
            fillSeat(ada, guest + 1, names[guest]);
        ada.click("Two teams");
        ada.click("Send invitation");
        for (int guest = 1; guest < names.size(); ++guest)
            acceptInvitation(*windows[guest]);

        const auto begun = [&] {
            const auto waiting = ada.session().games.places(protocol::Group::Waiting);
            const auto turn = ada.session().games.places(protocol::Group::Turn);
            return ada.session().games.find((turn.empty() ? waiting : turn).at(0).game).value();
        };
        await([&] { return begun().active.has_value(); }, "the start");
        const int first = begun().active->value;
        if (first == 0) {
            ada.expect("you move first");
            ada.click("Play");
        }
        windows[first == 7 ? 1 : 7]->expect(names[first] + " moves first");
        QVERIFY(BattleDriver(*windows[first]).playTurn());
        QTRY_COMPARE_WITH_TIMEOUT(begun().turn, 1, 30'000);
        QCOMPARE(std::ranges::count(ada.session().friends.list().friends,
                                    protocol::Friendship::Friend, &protocol::Friend::state),
                 7);
    }
};

QTEST_MAIN(InvitationTest)
#include "invitation_test.moc"
