#include "game/builtin.h"
#include "game/map_check.h"
#include "tests/support/test_circle.h"

#include <QTest>

using namespace protocol;
using namespace support;

namespace {

const std::string head = "spellpost-map 1\nid pond\nname Pond %1\ngrid\n";
const std::string pond = head + "1...2\n1.*.2\n1...2\n";

InviteSend invitationOn(Circle& circle, const std::string& text)
{
    InviteSend invitation = circle.invitation();
    invitation.map.reset();
    invitation.mapText = text;
    return invitation;
}

} // namespace

class CustomMapsTest : public QObject {
    Q_OBJECT

private slots:
    void aGuestGetsTheMapBeforeAnsweringAndTheGameKeepsIt()
    {
        Circle circle(2);
        TestClient& guest = circle.players[1];
        const GameId id = circle.players[0].call(invitationOn(circle, pond)).game.id;
        const Game invited = allGames(guest).at(0);
        QVERIFY(invited.map == "custom");
        QCOMPARE(guest.call(PinGet{invited.mapPin.value()}).text,
                 game::Map::parse(pond)->asCustom().text);

        circle.service.restart();
        guest.reconnect(circle.service.url());
        QCOMPARE(guest.call(InviteAnswer{id, true}).game.mapPin, invited.mapPin);
        QCOMPARE(guest.call(GameOpen{id}).pins.map, *invited.mapPin);
    }

    void aCopyOfABuiltInMapIsStillCustomAndNotRated()
    {
        Circle circle(2);
        const game::Map& builtin = game::builtinMaps().front();
        circle.start(invitationOn(circle, builtin.text));
        QVERIFY(circle.game.map == "custom" && circle.game.mapPin != builtin.hash);
        while (circle.game.round < 2)
            circle.pass();
        circle.resign(1);
        QVERIFY(circle.game.seats[0].result == Outcome::Won && !circle.game.seats[0].ratingChange);
        QCOMPARE(circle.players[0].call(PlayersProfile{circle.players[0].id()}).wins, 0);
    }

    void aBadMapIsRefusedForTheEditorsReason()
    {
        Circle circle(2);
        for (const auto& [grid, fault] :
             {std::pair("..*..", "seat_count"), std::pair("111*22", "start_count"),
              std::pair("111*#222", "cut_off")}) {
            const Refusal refusal = circle.players[0].refusalOf(invitationOn(circle, head + grid));
            const auto problem = game::problemsOf(*game::Map::parseDraft(head + grid)).at(0);
            QVERIFY(refusal.reason == "bad_map" && refusal.detail == fault);
            QVERIFY(refusal.squares == problem.squares && refusal.seat == problem.seat);
        }
        QVERIFY(allGames(circle.players[0]).empty());
    }

    void whatCannotBePlayedAsAskedIsRefused()
    {
        Circle circle(3);
        TestClient& ada = circle.players[0];
        QVERIFY(ada.refusalOf(invitationOn(circle, head + std::string(10'000, '.'))).detail
                == "too_large");
        QVERIFY(ada.refusalOf(invitationOn(circle, head + "1?2")).detail == "unreadable");
        InviteSend invitation = invitationOn(circle, pond);
        QCOMPARE(ada.outcomeOf(invitation), "bad_seats");
        invitation.seats.pop_back();
        invitation.objective = game::Objective::LastStand;
        QVERIFY(ada.refusalOf(invitation).detail == "objective");
        invitation.map = "herons-ford";
        QCOMPARE(ada.outcomeOf(invitation), QString::number(code::badParameters));
    }

    void computersPlayOnWhileParsedMapsAreForgotten()
    {
        using namespace std::chrono_literals;
        const TestService service({.rateLimits = false, .housekeepingInterval = 1ms});
        TestClient ada(service.url(), "Ada");
        const InviteSend duel{.seats = {{ada.id()}, {.bot = game::Level::Hard}}, .mapText = pond};
        Game game = ada.call(duel).game;
        while ((game = awaitGame(ada, game, [](const Game& now) {
                    return !now.computerOnTurn();
                })).active)
            game = ada.call(GameTurn{game.id, game.turn}).game;
        QVERIFY(game.seats[1].result == Outcome::Won);
    }
};

QTEST_GUILESS_MAIN(CustomMapsTest)
#include "custom_maps_test.moc"
