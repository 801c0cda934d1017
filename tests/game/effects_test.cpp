#include "tests/game/board.h"

#include <QTest>

using namespace game;

namespace {

using enum EffectKind;

Effect lay(GroundKind kind)
{
    return {.kind = Lay, .amount = 3, .ground = kind};
}

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

private slots:
    void eachAreaHasItsShape()
    {
        const auto shape = [](Area area) {
            Board board({".....", "A....", "....."});
            board.cast({{Raise, 1, area}}, {3, 1});
            return board.picture();
        };
        QCOMPARE(shape(Area::Single), "...../A..H./.....");
        QCOMPARE(shape(Area::Around), "...H./A.H.H/...H.");
        QCOMPARE(shape(Area::Burst), "...H./A.HHH/...H.");
        QCOMPARE(shape(Area::Wide), "..HHH/AHHHH/..HHH");
        QCOMPARE(shape(Area::Row), "...H./A..H./...H.");
        QCOMPARE(shape(Area::Behind), "...../A...H/.....");
        QCOMPARE(shape(Area::Line), "...../AHHH./.....");
    }

    void damageSparesAlliesAndHealingSparesFoes()
    {
        Board board({"ABXH"});
        board['B'].health = 9;
        board.cast({{Damage, 4, Area::Burst}}, {2, 0});
        QCOMPARE(board.picture(), "ABX.");
        QCOMPARE(board['B'].health, 9);
        board.cast({{Heal, 3, Area::Burst}}, {2, 0});
        QCOMPARE(board['B'].health, 10);
        QCOMPARE(board['X'].health, 6);
    }

    void aPushIntoSomethingIsACollision()
    {
        for (const char* row : {"AX.#", "AX.-", "AX.", "AX.B"}) {
            Board board({row});
            board.cast({{Push, 3}}, {1, 0});
            QCOMPARE(board['X'].at.x, 2);
            QCOMPARE(board['X'].health, 8);
        }
        Board board({"AXY"});
        board.cast({{Push, 1}}, {1, 0});
        QCOMPARE(board['Y'].health, 8);
    }

    void waterStopsAndHurtsWhoIsPushedIn()
    {
        Board board({"AX~."});
        board.cast({{Push, 2}}, {1, 0});
        QCOMPARE(board.picture(), "A.X.");
        QCOMPARE(board['X'].health, 7);
        board.pass();
        QCOMPARE(board.move('X', {3, 0}), "ok");
    }

    void aPullStopsShortWithoutHarm()
    {
        Board board({"A..X"});
        board.cast({{Pull, 5}}, {3, 0});
        QCOMPARE(board.picture(), "AX..");
        QCOMPARE(board['X'].health, 10);
    }

    void anAreaPushesFromItsCentreAndPullsToIt()
    {
        Board board({"A.X.Y."});
        board.cast({{Push, 1, Area::Around}}, {3, 0});
        QCOMPARE(board.picture(), "AX...Y");
        board.cast({{Pull, 3, Area::Wide}}, {3, 0});
        QCOMPARE(board.picture(), "A..XY.");
    }

    void aRootHoldsForOneTurn()
    {
        Board board({"AX."});
        board.cast({{Root}}, {1, 0});
        board.pass();
        QCOMPARE(board.move('X', {2, 0}), "rooted");
        board.pass(2);
        QCOMPARE(board.move('X', {2, 0}), "ok");
    }

    void aShieldSoftensOneHitAndLastsOneRound()
    {
        Board board({"ABXY"});
        board.cast({{Shield, 0, Area::Burst}}, {0, 0});
        board.pass();
        board.attack('X', 'A');
        QCOMPARE(board['A'].health, 10);
        board.attack('Y', 'A');
        QCOMPARE(board['A'].health, 8);
        QVERIFY(board['B'].shielded);
        board.pass();
        QVERIFY(!board['B'].shielded);
    }

    void aHeroCanBeGivenAnotherMoveOrAttack()
    {
        Board board({"A..X"});
        board.move('A', {1, 0});
        board.attack('A', 'X');
        board.cast({{MoveAgain}}, {1, 0});
        QCOMPARE(board.attack('A', 'X'), "already_acted");
        QCOMPARE(board.move('A', {2, 0}), "ok");
        board.cast({{AttackAgain}}, {2, 0});
        QCOMPARE(board.attack('A', 'X'), "ok");
    }

    void leapsAndSwapsKeepTheMoveButNeedFreeFeet()
    {
        Board board({"A~.X"});
        board.cast({{Leap}}, {2, 0});
        board.cast({{Swap}}, {3, 0});
        QCOMPARE(board.picture(), ".~XA");
        QVERIFY(!board['A'].moved);
        board['A'].rooted = true;
        QCOMPARE(board.cast({{Leap}}, {0, 0}), "rooted");
    }

    void gainedManaStopsAtTheLimit()
    {
        Board board({"A"});
        board.cast({{Mana, 2}}, {0, 0});
        QCOMPARE(board.playerOf('A').mana, 5);
        board.cast({{Mana, 2}}, {0, 0});
        QCOMPARE(board.playerOf('A').mana, 6);
    }

    void nothingIsBuiltOnShrinesWaterOrHeroes()
    {
        Board board({"A*~X."});
        board.cast({{Raise, 1, Area::Line}}, {4, 0});
        QCOMPARE(board.picture(), "A*~XH");
    }

    void fireHaltsAndHurtsFoesForARound()
    {
        Board board({"AY..X"});
        board.cast({lay(GroundKind::Fire)}, {1, 0});
        board.cast({lay(GroundKind::Fire)}, {3, 0});
        board.pass();
        QCOMPARE(board['Y'].health, 7);
        QCOMPARE(board.move('X', {2, 0}), "out_of_reach");
        board.move('X', {3, 0});
        QCOMPARE(board['X'].health, 7);
        board.pass();
        QVERIFY(board.state.world.empty());
    }

    void aSnareWaitsForAFoeAndSpringsOnce()
    {
        Board board({"AX..B"});
        board.cast({lay(GroundKind::Snare)}, {3, 0});
        board.move('B', {3, 0});
        board.pass(2);
        board.move('B', {4, 0});
        board.cast({{Push, 3}}, {1, 0});
        QCOMPARE(board.picture(), "A..XB");
        QCOMPARE(board['X'].health, 7);
        QCOMPARE(board['B'].health, 10);
        QVERIFY(board['X'].rooted);
        QVERIFY(board.state.world.empty());
    }

    void anOmenStrikesWhoIsStillThereNextTurn()
    {
        Board board({"AXY."});
        board.cast({lay(GroundKind::Omen)}, {1, 0});
        board.cast({lay(GroundKind::Omen)}, {2, 0});
        board.pass();
        board.move('Y', {3, 0});
        QCOMPARE(board['X'].health, 10);
        board.pass();
        QCOMPARE(board['X'].health, 7);
        QCOMPARE(board['Y'].health, 10);
    }

    void aDazeStopsOneTurnsAttack()
    {
        Board board({"AX"});
        board.cast({{Daze}}, {1, 0});
        board.pass();
        QCOMPARE(board.attack('X', 'A'), "dazed");
        board.pass(2);
        QCOMPARE(board.attack('X', 'A'), "ok");
    }

    void aCureEndsWhatFoesInflicted()
    {
        Board board({"AB"});
        board['B'].burning = board['B'].rooted = board['B'].dazed = board['B'].shielded = true;
        board.cast({{Cure}}, {1, 0});
        QVERIFY(!board['B'].burning && !board['B'].rooted && !board['B'].dazed);
        QVERIFY(board['B'].shielded);
    }

    void aBanishedFoeGoesHome()
    {
        Board board({"A..X"});
        board['X'].at = {1, 0};
        board.cast({{Banish}}, {1, 0});
        QCOMPARE(board.picture(), "A..X");
    }

    void aTowedAllyStopsAtTheWatersEdge()
    {
        Board board({"A~.B"});
        board.hero('B').ability = {"", Trait::Steadfast, 3};
        board.cast({{Tow, 3}}, {3, 0});
        QCOMPARE(board.picture(), "A~B.");
    }

    void healthIsPaidInFullButNeverTheLast()
    {
        Board board({"A"});
        board['A'].shielded = true;
        board.cast({{Pay, 5}}, {0, 0});
        QCOMPARE(board['A'].health, 5);
        QCOMPARE(board.cast({{Pay, 5}}, {0, 0}), "too_weak");
    }

    void aConditionSparesTheFoesThatDoNotMeetIt()
    {
        for (const Condition when : {Condition::Rooted, Condition::Wounded, Condition::Cornered}) {
            Board board({"A.XY#"});
            board['Y'].rooted = true;
            board['Y'].health = 5;
            board.cast({{.amount = 2, .area = Area::Wide, .when = when}}, {1, 0});
            QCOMPARE(board['X'].health, 10);
            QCOMPARE(board['Y'].health, 3);
        }
    }

    void measuredDamageGrowsToItsLimit()
    {
        Board board({"A.X"});
        board.cast({{.amount = 4, .per = Measure::Step}}, {2, 0});
        QCOMPARE(board['X'].health, 8);
        board['A'].health = 1;
        board.cast({{.amount = 4, .per = Measure::Wound}}, {2, 0});
        QCOMPARE(board['X'].health, 4);
    }

    void aDashHurtsFoesOnItsWayAndEndsOnFreeGround()
    {
        Board board({"AX.", "..."});
        const CardIndex dash = board.give(
            {.target = Target::Lane, .range = 3, .effects = {{Leap}, {Damage, 3, Area::Line}}});
        QCOMPARE(board.act(Cast{dash, {{1, 1}}}), "needs_straight_line");
        QCOMPARE(board.act(Cast{dash, {{1, 0}}}), "blocked");
        QCOMPARE(board.act(Cast{dash, {{2, 0}}}), "ok");
        QCOMPARE(board.picture(), ".XA/...");
        QCOMPARE(board['X'].health, 7);
    }

    void aRevivalNeedsAFallenHero()
    {
        Board board({"AC.."});
        board.cast({{Revive, 4}}, {2, 0});
        QCOMPARE(board.picture(), "ACB.");
        QCOMPARE(board['B'].health, 4);
        QCOMPARE(board.cast({{Revive, 4}}, {3, 0}), "nobody_fallen");
    }
};

QTEST_GUILESS_MAIN(EffectsTest)
#include "effects_test.moc"
