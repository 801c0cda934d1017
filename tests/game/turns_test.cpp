#include "game/builtin.h"
#include "game/options.h"
#include "game/party.h"
#include "tests/game/board.h"
#include "tests/game/games.h"

#include <QTest>
#include <numeric>

using namespace game;

class TurnsTest : public QObject {
    Q_OBJECT

private slots:
    void shrinesScoreForTheSeatWhoseTurnEnds()
    {
        Board board({"A*B**X"});
        board.move('A', {1, 0});
        board.move('B', {3, 0});
        board['X'].at = {4, 0};
        QCOMPARE(pendingPoints(board.rules(), board.state, {0}), 2);
        board.pass();
        QCOMPARE(board.state.teamScore(0), 2);
        QCOMPARE(board.state.teamScore(1), 0);
    }

    void aKnockedOutHeroScoresMissesATurnAndReturnsNearHome()
    {
        Board board({"A.X"});
        board['X'].health = 2;
        board.attack('A', 'X');
        QCOMPARE(board.state.teamScore(0), 2);
        board.move('A', {2, 0});
        board.pass();
        QCOMPARE(board.picture(), "..A");
        board.pass(2);
        QCOMPARE(board.picture(), ".XA");
        QCOMPARE(board['X'].health, 10);
    }

    void unspentManaIsKeptAndWardsTheMage()
    {
        Board board({"AX"});
        board.pass();
        QVERIFY(!board['A'].shielded);
        board.pass(2);
        QVERIFY(board['A'].shielded);
        board.pass();
        QCOMPARE(board.playerOf('A').mana, 6);
    }

    void handsRefillAfterTheTurnFromShuffledDiscards()
    {
        Board board({"AX"});
        for (int count = 0; count < 3; ++count)
            board.act(Cast{board.give({})});
        QVERIFY(board.view().hand.empty());
        board.pass();
        QCOMPARE(board.state.piles[0].hand.size(), 2);
        QCOMPARE(board.state.piles[0].deck.size(), 1);
        QVERIFY(board.playerOf('A').discard.empty());
    }

    void reachingTheTargetAloneWins()
    {
        Board board({"A*X"});
        board.playerOf('A').score = 9;
        board.playerOf('X').score = 10;
        board.move('A', {1, 0});
        board.pass(2);
        QVERIFY(!board.state.outcome({0}));
        board.pass();
        QCOMPARE(board.state.outcome({0}), Outcome::Won);
        QCOMPARE(board.state.outcome({1}), Outcome::Lost);
        QVERIFY(!board.state.activeSeat());
        QCOMPARE(board.move('A', {0, 0}), "game_over");
        QCOMPARE(playTurn(board.rules(), board.state, {}).error().cause, Refusal::GameOver);
    }

    void theLastRoundGoesToTheLeaderOrIsDrawn()
    {
        for (const int lead : {0, 1}) {
            Board board({"AX"});
            board.playerOf('A').score = lead;
            board.pass(20);
            QCOMPARE(board.state.flow.round, 10);
            QCOMPARE(board.state.flow.turn, 20);
            QCOMPARE(board.state.outcome({0}), lead ? Outcome::Won : Outcome::Drawn);
        }
    }

    void anIllegalTurnNamesTheActionAtFault()
    {
        const Board board({"A..X"});
        const auto step =
            playTurn(board.rules(), board.state, {Move{{0}, {1, 0}}, Move{{0}, {2, 0}}});
        QCOMPARE(step.error().action, 1);
        QCOMPARE(step.error().cause, Refusal::AlreadyMoved);
    }

    void theSecondMoverStartsAhead()
    {
        Random random;
        const auto [rules, opening] = startMatch({0, 1}, random);
        const State next = playTurn(rules, opening, {})->state;
        QVERIFY(next.player(next.flow.active).mana > opening.player(opening.flow.active).mana);
        QVERIFY(next.player(next.flow.active).score > opening.player(opening.flow.active).score);
    }

    void aBadSetUpIsRefused()
    {
        const Rules rules{builtinContent(), builtinMaps().front()};
        const Party party = defaultParty(rules.content);
        const auto error = [&](const Setup& setup) { return startGame(rules, setup).error(); };
        QVERIFY(error({}).contains("at least 2 seats"));
        QVERIFY(error({{{0, party}, {1, party}, {2, party}}}).contains("holds 2"));
        QVERIFY(error({{{0, party}, {0, party}}, {{0}, {1}}}).contains("two teams"));
        QVERIFY(error({{{0, party}, {1, party}}, {{0}, {0}}}).contains("order of play"));
        QVERIFY(error({{{0, party}, {1, {}}}, {{0}, {1}}}).contains("guardians"));
    }

    void playGoesOnWhenAnySeatLeavesOnAnyTurn()
    {
        for (const int count : {3, 8}) {
            std::vector<int> teams(count);
            std::iota(teams.begin(), teams.end(), 0);
            Random random;
            auto [rules, state] = startMatch(teams, random);
            for (int place = 0; place < count; ++place) {
                for (const SeatIndex seat : state.flow.order)
                    checkLeavingAlone(rules, state, seat, state.flow.order[(place + 1) % count]);
                state = playTurn(rules, state, {})->state;
            }
        }
    }

    void aComputerTakesOverUntilTheLastTeamMateLeaves()
    {
        Random random;
        const auto [rules, opening] = startMatch({0, 0, 1, 2}, random);
        State state = leave(rules, opening, {0})->state;
        QCOMPARE(state.player({0}).presence, Presence::TakenOver);
        QCOMPARE(state.units, opening.units);
        QCOMPARE(state.flow, opening.flow);

        const State abandoned = leave(rules, state, {1})->state;
        QCOMPARE(abandoned.player({0}).presence, Presence::Gone);
        QVERIFY(!abandoned.unit({0}).onBoard());
        QVERIFY(abandoned.activeSeat() > SeatIndex{1});

        state = leave(rules, leave(rules, state, {2})->state, {3})->state;
        QCOMPARE(state.flow.ending->reason, EndReason::Alone);
        QCOMPARE(state.outcome({0}), Outcome::Lost);
        QCOMPARE(state.outcome({1}), Outcome::Won);
        QCOMPARE(leave(rules, state, {1}).error(), Refusal::GameOver);
    }

private:
    static void checkLeavingAlone(const Rules& rules, const State& before, SeatIndex seat,
                                  SeatIndex next)
    {
        State state = leave(rules, before, seat)->state;
        QCOMPARE(state.flow.turn, before.flow.turn);
        QCOMPARE(state.activeSeat(), seat == before.flow.active ? next : before.flow.active);
        QCOMPARE(state.outcome(seat), Outcome::Lost);
        QCOMPARE(leave(rules, state, seat).error(), Refusal::AlreadyLeft);
        while (state.activeSeat()) {
            QVERIFY(state.activeSeat() != seat);
            QVERIFY(!state.unit(unitsOf(seat).front()).onBoard());
            state = playTurn(rules, state, {})->state;
        }
    }
};

QTEST_GUILESS_MAIN(TurnsTest)
#include "turns_test.moc"
