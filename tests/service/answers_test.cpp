#include "game/builtin.h"
#include "tests/support/test_circle.h"

#include <QTest>

using namespace protocol;
using namespace support;

class AnswersTest : public QObject {
    Q_OBJECT

    static InviteSend duel(const TestClient& organiser, const TestClient& guest,
                           std::optional<GameId> rematch = {})
    {
        return {.seats = {{organiser.id()}, {guest.id()}}, .rematch = rematch};
    }

    static std::string mageOf(const Board& board, int seat)
    {
        return game::builtinContent().hero(board.view.unit(game::unitsOf({seat})[0]).hero).id;
    }

private slots:
    void anInvitationShowsItsSettingsAndStartsAtTheLastAcceptance()
    {
        Circle circle(3);
        InviteSend request = circle.invitation({4, 4, 9});
        request.seats.push_back({.bot = game::Level::Easy, .team = 9});
        request.map = "four-winds";
        for (const qint64 time : {59'999LL, 30LL * 86'400'000 + 1}) {
            request.turnTime = time;
            QCOMPARE(circle.players[0].outcomeOf(request), "-32602");
        }
        request.turnTime = 60'000;
        QVERIFY(circle.players[0].call(request).game.group == Group::Waiting);

        Game game = circle.players[1].next<GameChanged>().game;
        QVERIFY(game.status == Status::Inviting && game.group == Group::Answer);
        QVERIFY(game.map == "four-winds" && game.turnTime == 60'000 && !game.deadline);
        QVERIFY(game.seats[0].answer == Answer::Accepted
                && game.seats[2].answer == Answer::Invited);
        QCOMPARE(circle.players[1].outcomeOf(GameOpen{game.id}), "wrong_status");
        QCOMPARE(circle.players[1].outcomeOf(InviteAnswer{game.id, true, game::Party{}}),
                 "bad_party");
        QVERIFY(circle.players[1].call(InviteAnswer{game.id, true}).game.group == Group::Waiting);
        game = circle.players[2].call(InviteAnswer{game.id, true}).game;
        QVERIFY(game.status == Status::Playing && game.map == "four-winds");
        QCOMPARE(game.deadline, circle.service.now() + 60'000);
        QCOMPARE(circle.players[1].outcomeOf(InviteAnswer{game.id, false}), "wrong_status");
    }

    void sevenAnswersAtOnceAreAllKept()
    {
        const std::array<std::string, 3> mages{"emberwright", "tidecaller", "thornweaver"};
        Circle circle(8);
        circle.invite();
        std::array<qint64, 8> requests{};
        for (int seat = 1; seat < 8; ++seat) {
            const game::Party party{mages[seat % 3], {"ranger", "mender"}};
            requests[seat] = circle.players[seat].post(InviteAnswer{circle.game.id, true, party});
        }
        for (int seat = 1; seat < 8; ++seat)
            QCOMPARE(circle.players[seat].outcome(requests[seat]), "ok");
        const Board board = circle.players[0].call(GameOpen{circle.game.id});
        for (int seat = 1; seat < 8; ++seat)
            QCOMPARE(mageOf(board, seat), mages[seat % 3]);
    }

    void acceptingAgainChangesThePartyOnlyIfItNamesOne()
    {
        Circle circle(2);
        circle.invite();
        const GameId id = circle.game.id;
        circle.players[0].call(InviteAnswer{id, true, {{"thornweaver", {"ranger", "mender"}}}});
        circle.players[0].call(InviteAnswer{id, true});
        circle.players[1].call(InviteAnswer{id, true});
        QCOMPARE(mageOf(circle.players[0].call(GameOpen{id}), 0), "thornweaver");
    }

    void anyoneMayDeclineEvenAfterAccepting()
    {
        Circle circle(3);
        for (const int seat : {0, 1, 2}) {
            circle.invite();
            circle.players[1].call(InviteAnswer{circle.game.id, true});
            circle.players[seat].call(InviteAnswer{circle.game.id, false});
            for (TestClient& player : circle.players) {
                const Game game = player.heard<GameChanged>().back().game;
                QVERIFY(game.status == Status::Declined && game.group == Group::Done);
                QVERIFY(game.seats[seat].answer == Answer::Declined && !game.seats[seat].result);
                QCOMPARE(player.outcomeOf(InviteAnswer{game.id, true}), "wrong_status");
            }
        }
    }

    void acceptingAgainstCancellingHasOneOutcome()
    {
        Circle circle(2);
        for (int race = 0; race < 20; ++race) {
            circle.invite();
            std::array<qint64, 2> requests{};
            for (const int seat : {race % 2, 1 - race % 2})
                requests[seat] = circle.players[seat].post(InviteAnswer{circle.game.id, seat == 1});
            const bool cancelled = circle.players[0].outcome(requests[0]) == "ok";
            QCOMPARE(circle.players[1].outcome(requests[1]), cancelled ? "wrong_status" : "ok");
            for (TestClient& player : circle.players)
                QVERIFY(gameOf(player, circle.game.id).status
                        == (cancelled ? Status::Declined : Status::Playing));
        }
    }

    void aPendingRequestAllowsOneInvitation()
    {
        Duel strangers;
        auto& [service, ada, bo, running] = strangers;
        QVERIFY(ada.call(FriendsAdd{{bo.id()}}).friends.at(0).invitable);
        QCOMPARE(bo.outcomeOf(duel(bo, ada)), "not_friend");
        QCOMPARE(ada.outcomeOf(InviteSend{{{ada.id()}, {bo.id()}, {PlayerId{7}}}}), "not_friend");
        bo.call(InviteAnswer{ada.call(duel(ada, bo)).game.id, false});
        QVERIFY(!ada.heard<FriendsChanged>().back().friends.at(0).invitable);
        QCOMPARE(listedAs(bo, ada), "received");
        ada.call(FriendsRemove{{bo.id()}});
        ada.call(FriendsAdd{{bo.id()}});
        QCOMPARE(ada.outcomeOf(duel(ada, bo)), "not_friend");
    }

    void acceptingThatInvitationAcceptsTheFriendshipUnlessItWasCancelled()
    {
        TestService service;
        TestClient ada(service.url(), "Ada");
        for (const bool cancelled : {false, true}) {
            TestClient guest(service.url(), cancelled ? "Bo" : "Cy");
            ada.call(FriendsAdd{{guest.id()}});
            const GameId id = ada.call(duel(ada, guest)).game.id;
            if (cancelled)
                ada.call(FriendsRemove{{guest.id()}});
            guest.call(InviteAnswer{id, true});
            QCOMPARE(listedAs(ada, guest), cancelled ? "" : "friend");
        }
    }

    void aDeclinedRequestAllowsNoInvitation()
    {
        Duel strangers;
        auto& [service, ada, bo, running] = strangers;
        ada.call(FriendsAdd{{bo.id()}});
        bo.call(FriendsRemove{{ada.id()}});
        QCOMPARE(ada.outcomeOf(duel(ada, bo)), "not_friend");
    }

    void aFinishedGameAllowsOneRematchAmongItsPlayers()
    {
        Duel strangers;
        auto& [service, ada, bo, game] = strangers;
        TestClient eve(service.url(), "Eve");
        QCOMPARE(ada.outcomeOf(duel(ada, bo, game.id)), "not_friend");
        bo.call(GameResign{game.id});
        QCOMPARE(eve.outcomeOf(duel(eve, bo, game.id)), "not_found");
        QCOMPARE(ada.outcomeOf(duel(ada, eve, game.id)), "not_friend");
        bo.call(PlayersBlock{{ada.id()}});
        QCOMPARE(ada.outcomeOf(duel(ada, bo, game.id)), "not_friend");
        bo.call(PlayersUnblock{{ada.id()}});

        const GameId rematch = ada.call(duel(ada, bo, game.id)).game.id;
        QVERIFY(gameOf(bo, game.id).rematch == rematch);
        QCOMPARE(ada.outcomeOf(duel(ada, bo, game.id)), "not_friend");
        QCOMPARE(bo.outcomeOf(duel(bo, ada, game.id)), "not_friend");
        QVERIFY(bo.call(InviteAnswer{rematch, true}).game.status == Status::Playing);
        QCOMPARE(listedAs(ada, bo), "");
    }

    void aBlockBetweenGuestsDeclinesAndPreventsTheirInvitations()
    {
        Circle circle(3);
        auto& players = circle.players;
        const GameId without = players[0].call(duel(players[0], players[1])).game.id;
        circle.invite();
        players[1].call(PlayersBlock{{players[2].id()}});
        const Game game = gameOf(players[2], circle.game.id);
        QVERIFY(game.status == Status::Declined && game.seats[1].answer == Answer::Declined);
        QVERIFY(gameOf(players[1], without).status == Status::Inviting);
        QCOMPARE(players[0].outcomeOf(circle.invitation()), "not_friend");
    }

    void aFiftyFirstPendingInvitationIsTooMany()
    {
        Circle circle(2);
        for (int count = 0; count < 50; ++count)
            circle.invite();
        QCOMPARE(circle.players[0].outcomeOf(circle.invitation()), "too_many");
        QVERIFY(startAgainstComputers(circle.players[0], {0, 1}).status == Status::Playing);
        circle.players[1].call(InviteAnswer{circle.game.id, true});
        QCOMPARE(circle.players[0].outcomeOf(circle.invitation()), "ok");
    }
};

QTEST_GUILESS_MAIN(AnswersTest)
#include "answers_test.moc"
