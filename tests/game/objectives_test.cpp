#include "game/builtin.h"
#include "game/computer/computer.h"
#include "game/party.h"
#include "game/storm.h"
#include "tests/game/board.h"
#include "tests/game/games.h"

#include <QTest>

using namespace game;

namespace {

/// The eye is the top left square.
Board lastStand(const QStringList& rows)
{
    Board board(rows);
    board.map.eye = {{0, 0}};
    board.playFor(Objective::LastStand);
    return board;
}

/// A's post box is the top left square, and X's the top right.
Board delivery(const QStringList& rows, const Squares& letters)
{
    Board board(rows);
    board.map.letters = letters;
    board.map.boxes = {{{0}, {0, 0}}, {{1}, {board.map.width - 1, 0}}};
    board.playFor(Objective::SpecialDelivery);
    return board;
}

void playComputer(Board& board)
{
    for (const Action& action : computerTurn(board.rules(), board.view(), Level::Normal, 1))
        QCOMPARE(board.act(action), "ok");
}

} // namespace

class ObjectivesTest : public QObject {
    Q_OBJECT

private slots:
    void theStormClosesEachRoundAndStrikesAfterTheTurn()
    {
        Board board = lastStand({"X...A"});
        QVERIFY(stormSquares(board.map, board.state).empty());
        board.pass(2);
        QCOMPARE(stormSquares(board.map, board.state), Squares({{4, 0}}));
        QCOMPARE(board['A'].health, 10);
        board['A'].shielded = true;
        board.pass();
        QCOMPARE(board['A'].health, 7);
        board.pass(5);
        QCOMPARE(stormSquares(board.map, board.state).size(), 4);
        QCOMPARE(board['X'].health, 10);
    }

    void theFallenStayDownAndScoreNothing()
    {
        Board board = lastStand({"AXY.."});
        board['X'].health = 1;
        board.attack('A', 'X');
        board.pass(6);
        QVERIFY(!board['X'].onBoard());
        QCOMPARE(board.state.teamScore(0), 0);
        QVERIFY(!board.state.outcome({1}));
    }

    void theLastTeamStandingWinsBeforeTheStormStrikes()
    {
        Board board = lastStand({"X.A"});
        board.state.stakes->calm = 0;
        board['A'].health = board['X'].health = 1;
        board.attack('A', 'X');
        board.pass();
        QCOMPARE(board.state.flow.ending, (Ending{EndReason::Standing, {0}}));
    }

    void aLastHeroLostAsTheTurnBeginsEndsTheGameAtOnce()
    {
        for (const GroundKind kind : {GroundKind::Fire, GroundKind::Omen}) {
            Board board = lastStand({"AX..."});
            board['X'].health = 1;
            board.cast({{.kind = EffectKind::Lay, .amount = 3, .ground = kind}}, {1, 0});
            board.pass(kind == GroundKind::Fire ? 1 : 2);
            QCOMPARE(board.state.outcome({0}), Outcome::Won);
        }
    }

    void aFallenSeatIsSkippedAndLosesOnlyWithItsTeam()
    {
        Random random;
        auto [rules, state] = startMatch({0, 0, 1, 2}, random, Objective::LastStand);
        for (const int seat : {0, 3}) {
            for (const UnitIndex unit : unitsOf({seat}))
                game::apply(state, KnockedOut{unit, Unit::never});
        }
        QVERIFY(!state.outcome({0}));
        QCOMPARE(state.outcome({3}), Outcome::Lost);
        for (int turn = 0; turn < 4; ++turn) {
            state = playTurn(rules, state, {})->state;
            QVERIFY(state.flow.active.value == 1 || state.flow.active.value == 2);
        }
        QCOMPARE(leave(rules, state, {2})->state.outcome({0}), Outcome::Won);
    }

    void afterTheLastRoundTheHealthierTeamWins()
    {
        Board board = lastStand({"AX..."});
        board.state.flow.lastRound = 1;
        board.attack('A', 'X');
        board.pass(2);
        QCOMPARE(board.state.flow.ending, (Ending{EndReason::Rounds, {0}}));
    }

    void inLastStandARevivalTakesTheCastersHealth()
    {
        Board board = lastStand({"A..X"});
        QCOMPARE(board.cast({{EffectKind::Revive, 6}}, {1, 0}), "ok");
        QCOMPARE(board['A'].health, 4);
        QCOMPARE(board['B'].health, 6);
        QCOMPARE(board.cast({{EffectKind::Revive, 6}}, {2, 0}), "too_weak");
    }

    void inLastStandTheCardsOfTheFallenMakeWayForOthers()
    {
        const Rules rules{builtinContent(), builtinMaps().front()};
        const Party party = defaultParty(rules.content);
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            const Setup setup{{{0, party}, {1, party}}, {{0}, {1}}, seed, Objective::LastStand};
            State state = startGame(rules, setup).value();
            state.unit({0}).health = 0;
            const Cards before = state.piles[0].hand;
            state = playTurn(rules, state, {}).value().state;
            for (const CardIndex card : before)
                QCOMPARE(std::ranges::count(state.piles[0].hand, card),
                         rules.content.card(card).hero != party.mage);
            QCOMPARE(std::ssize(state.piles[0].hand), rules.content.numbers.handSize);
            for (const CardIndex card : state.piles[0].hand)
                QVERIFY(rules.content.card(card).hero != party.mage);
        }
    }

    void aComputerBreaksWhatStandsInItsWay()
    {
        Board board({"AH..*", "####X"});
        for (const Action& action : computerTurn(board.rules(), board.view(), Level::Hard, 1))
            QCOMPARE(board.act(action), "ok");
        QVERIFY(board.state.structures.empty());
    }

    void aLetterIsPickedUpCarriedSlowlyAndReplacedOnDelivery()
    {
        Board board = delivery({"....A.X"}, {{3, 0}, {5, 0}});
        board.move('A', {3, 0});
        QVERIFY(board['A'].carrying);
        QCOMPARE(board.state.stakes->letters, Squares({{5, 0}}));
        board.pass(2);
        QCOMPARE(board.move('A', {0, 0}), "out_of_reach");
        board.move('A', {1, 0});
        board.pass(2);
        board.move('A', {0, 0});
        QVERIFY(!board['A'].carrying);
        QCOMPARE(board.state.teamScore(0), 1);
        QCOMPARE(board.state.stakes->letters, Squares({{5, 0}, {3, 0}}));
    }

    void onlyAnOwnPostBoxCountsAndTheTargetWins()
    {
        for (const int x : {0, 4}) {
            Board board = delivery({"..A..", "X...."}, {{2, 1}});
            board['A'].carrying = true;
            board.playerOf('A').score = 1;
            board.move('A', {x, 0});
            board.pass();
            QCOMPARE(board.state.outcome({0}) == Outcome::Won, x == 0);
        }
    }

    void aCarrierThatIsMovedOrFallsLeavesTheLetterBehind()
    {
        using enum EffectKind;
        for (const Effect effect : {Effect{Push, 1}, {Pull, 1}, {Banish}, {Damage, 10}}) {
            Board board = delivery({"A...X"}, {});
            board['X'].at = {2, 0};
            board['X'].carrying = true;
            board.cast({effect}, {2, 0});
            QVERIFY(!board['X'].carrying);
            QCOMPARE(board.state.stakes->letters, Squares({{2, 0}}));
        }
    }

    void aLetterNeitherLeapsNorFliesButASwapStealsIt()
    {
        Board board = delivery({".A~X.."}, {});
        board['X'].carrying = true;
        board.cast({{EffectKind::Swap}}, {3, 0});
        QVERIFY(board['A'].carrying && !board['X'].carrying);
        board.hero('A').ability.trait = Trait::Fly;
        board['X'].at = {5, 0};
        QCOMPARE(board.move('A', {1, 0}), "out_of_reach");
        board.cast({{EffectKind::Leap}}, {0, 0});
        QCOMPARE(board.state.teamScore(0), 0);
    }

    void nothingIsBuiltOnLettersOrPostBoxes()
    {
        Board board = delivery({"A...."}, {{2, 0}});
        board.cast({{EffectKind::Raise, 1, Area::Line}}, {4, 0});
        QCOMPARE(board.picture(), "AH.H.");
    }

    void aLetterInHandBreaksATie()
    {
        Board board = delivery({".A..X."}, {{2, 0}});
        board.move('A', {2, 0});
        board.pass(20);
        QCOMPARE(board.state.flow.ending, (Ending{EndReason::Rounds, {0}}));
    }

    void theComputerLeavesTheStormAndStopsADelivery()
    {
        Board stormy = lastStand({"X.......A"});
        stormy.state.stakes->calm = 5;
        playComputer(stormy);
        QCOMPARE(stormy['A'].at.x, 5);

        Board post = delivery({"....X.", "..Y...", "A....."}, {{0, 1}});
        post['X'].carrying = true;
        post.give({.target = Target::Foe, .range = 9, .effects = {{EffectKind::Pull, 1}}});
        playComputer(post);
        QVERIFY(!post['X'].carrying);
    }
};

QTEST_GUILESS_MAIN(ObjectivesTest)
#include "objectives_test.moc"
