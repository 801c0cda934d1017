#include "game/options.h"
#include "tests/game/board.h"

#include <QTest>

using namespace game;

class ActionsTest : public QObject {
    Q_OBJECT

private slots:
    void aHeroMovesOnceAndAttacksOnceInEitherOrder()
    {
        Board board({"A..X", "...."});
        QCOMPARE(board.attack('A', 'X'), "ok");
        QCOMPARE(board.move('A', {2, 1}), "ok");
        QCOMPARE(board['X'].health, 8);
        QCOMPARE(board.move('A', {1, 1}), "already_moved");
        QCOMPARE(board.attack('A', 'X'), "already_acted");
        board.pass(2);
        QCOMPARE(board.move('A', {1, 1}), "ok");
        QCOMPARE(board.attack('A', 'X'), "ok");
    }

    void wallsWaterStructuresAndFoesStopAWalk()
    {
        for (const char* row : {"A#.", "A~.", "AH.", "AX."}) {
            Board board({row});
            QCOMPARE(board.move('A', {1, 0}), "blocked");
            QCOMPARE(board.move('A', {2, 0}), "out_of_reach");
        }
    }

    void aWalkPassesAlliesAndTellsItsPath()
    {
        Board board({"AB#", "#.."});
        QCOMPARE(board.move('A', {2, 1}), "ok");
        QCOMPARE(std::get<Moved>(board.events[0]).path, Squares({{0, 0}, {1, 0}, {1, 1}, {2, 1}}));
    }

    void forestSlowsAndCoversFromAfar()
    {
        Board board({"Af..", "Xf.B"});
        QCOMPARE(board.move('A', {3, 0}), "out_of_reach");
        board['X'].at = {1, 1};
        board.attack('B', 'X');
        QCOMPARE(board['X'].health, 9);
        board.move('A', {0, 1});
        board.attack('A', 'X');
        QCOMPARE(board['X'].health, 7);
    }

    void onlyWallsAndStructuresBlockSight()
    {
        QCOMPARE(Board({"A#X"}).attack('A', 'X'), "no_sight");
        QCOMPARE(Board({"AHX"}).attack('A', 'X'), "no_sight");
        QCOMPARE(Board({"AY~X"}).attack('A', 'X'), "ok");
        QCOMPARE(Board({"A#.", "..X"}).attack('A', 'X'), "ok");
        QCOMPARE(Board({"A#.", ".#X"}).attack('A', 'X'), "no_sight");
    }

    void anAttackBreaksAStructure()
    {
        Board board({"AH"});
        QCOMPARE(board.act(Attack{Board::index('A'), {1, 0}}), "ok");
        QCOMPARE(board.picture(), "A.");
    }

    void aRefusedMoveOrAttackNamesItsCause()
    {
        Board board({"AB..X-"});
        QCOMPARE(board.attack('A', 'X'), "out_of_range");
        QCOMPARE(board.attack('A', 'B'), "needs_foe");
        QCOMPARE(board.attack('X', 'B'), "not_your_hero");
        QCOMPARE(board.move('C', {2, 0}), "hero_down");
        QCOMPARE(board.move('B', {5, 0}), "off_board");
        View offTurn = board.view();
        offTurn.seat = SeatIndex{1};
        QCOMPARE(decide(board.rules(), offTurn, Move{{3}, {3, 0}}).error(), Refusal::NotYourTurn);
    }

    void aRefusedCastNamesItsCause()
    {
        Board board({"A#X", "B.."});
        const auto cast = [&](const Card& card, std::optional<Square> target) {
            return board.act(Cast{board.give(card), target});
        };
        QCOMPARE(board.act(Cast{{0}}), "not_in_hand");
        QCOMPARE(cast({.cost = 4}, {}), "not_enough_mana");
        QCOMPARE(cast({}, Square()), "needs_no_target");
        QCOMPARE(cast({.target = Target::Foe}, {}), "needs_target");
        QCOMPARE(cast({.target = Target::Foe, .range = 1}, {{2, 0}}), "out_of_range");
        QCOMPARE(cast({.target = Target::Foe, .range = 3}, {{0, 1}}), "needs_foe");
        QCOMPARE(cast({.target = Target::Ally, .range = 3}, {{2, 0}}), "needs_ally");
        QCOMPARE(cast({.target = Target::Hero, .range = 3}, {{0, 0}}), "needs_hero");
        QCOMPARE(cast({.target = Target::Empty, .range = 3}, {{0, 1}}), "blocked");
        QCOMPARE(cast({.target = Target::Straight, .range = 3}, {{1, 1}}), "needs_straight_line");
        QCOMPARE(cast({.target = Target::Foe, .range = 3}, {{2, 0}}), "no_sight");
        QCOMPARE(cast({.target = Target::Foe, .range = 3, .lobbed = true}, {{2, 0}}), "ok");
        board['A'].health = 0;
        QCOMPARE(cast({}, {}), "hero_down");
    }

    void aCardCostsManaAndIsDiscarded()
    {
        Board board({"A"});
        const CardIndex card = board.give({.cost = 2});
        QCOMPARE(board.act(Cast{card}), "ok");
        QCOMPARE(board.playerOf('A').mana, 1);
        QCOMPARE(board.playerOf('A').discard, Cards{card});
        QCOMPARE(board.act(Cast{card}), "not_in_hand");
    }

    void igniteBurnsWithCardsButNeverToTheLastHealth()
    {
        Board board({"AXY"});
        board.hero('A').ability.trait = Trait::Ignite;
        board.attack('A', 'X');
        QVERIFY(!board['X'].burning);
        board['Y'].health = 2;
        board.cast({{EffectKind::Damage, 1, Area::Burst}}, {1, 0});
        board.pass();
        QCOMPARE(board['X'].health, 6);
        QCOMPARE(board['Y'].health, 1);
        QVERIFY(!board['X'].burning);
    }

    void shovePushesAndSteadfastResists()
    {
        Board board({"AX..", "BY.."});
        board.hero('A').ability = board.hero('B').ability = {"", Trait::Shove, 2};
        board.hero('Y').ability = {"", Trait::Steadfast, 1};
        board.attack('A', 'X');
        board.attack('B', 'Y');
        QCOMPARE(board.picture(), "A..X/B.Y.");
    }

    void thornsHurtOnlyANeighbour()
    {
        Board board({"BAX"});
        board.hero('X').ability = {"", Trait::Thorns, 1};
        board.attack('A', 'X');
        board.attack('B', 'X');
        QCOMPARE(board['A'].health, 9);
        QCOMPARE(board['B'].health, 10);
    }

    void aimNeedsStillnessAndFlankNeedsAnAlly()
    {
        const auto damage = [](const char* row, Trait trait, bool moved) {
            Board board({row});
            board.hero('A').ability = {"", trait, 1};
            board['A'].moved = moved;
            board.attack('A', 'X');
            return 10 - board['X'].health;
        };
        QCOMPARE(damage("AX", Trait::Aim, false), 3);
        QCOMPARE(damage("AX", Trait::Aim, true), 2);
        QCOMPARE(damage("AXB", Trait::Flank, true), 3);
        QCOMPARE(damage("AXY", Trait::Flank, true), 2);
    }

    void aFlierCrossesWaterAndFoesButLandsOnFreeGround()
    {
        Board board({"A~Xf"});
        board.hero('A').ability.trait = Trait::Fly;
        QCOMPARE(board.move('A', {1, 0}), "blocked");
        QCOMPARE(board.move('A', {3, 0}), "ok");
    }

    void anAuraHealsOthersNearby()
    {
        Board board({"AXBC"});
        board.hero('A').ability = {"", Trait::Aura, 1};
        for (const char letter : {'A', 'X', 'B', 'C'})
            board[letter].health = 5;
        board.pass();
        QCOMPARE(board['B'].health, 6);
        QCOMPARE(board['A'].health + board['X'].health + board['C'].health, 15);
    }

    void cornerNeedsSomethingSolidAndRageNeedsWounds()
    {
        const auto damage = [](const char* row, Trait trait, int health) {
            Board board({row});
            board.hero('A').ability = {"", trait, 1};
            board['A'].health = health;
            board.attack('A', 'X');
            return 10 - board['X'].health;
        };
        QCOMPARE(damage("AX#", Trait::Corner, 10), 3);
        QCOMPARE(damage("AXH", Trait::Corner, 10), 3);
        QCOMPARE(damage("AX~", Trait::Corner, 10), 2);
        QCOMPARE(damage("AX", Trait::Rage, 5), 3);
        QCOMPARE(damage("AX", Trait::Rage, 6), 2);
    }

    void anAttackMayLeechChillOrFreeTheFeet()
    {
        const auto attackerAndFoe = [](Trait trait) {
            Board board({"AX"});
            board.hero('A').ability = {"", trait, 1};
            board['A'].health = 5;
            board['A'].moved = true;
            board.attack('A', 'X');
            return std::pair(board['A'], board['X']);
        };
        QCOMPARE(attackerAndFoe(Trait::Leech).first.health, 6);
        QVERIFY(attackerAndFoe(Trait::Chill).second.rooted);
        QVERIFY(attackerAndFoe(Trait::Chill).first.moved);
        QVERIFY(!attackerAndFoe(Trait::Skirmish).first.moved);
    }

    void theUndyingNeedOneMoreHit()
    {
        Board board({"AX"});
        board.hero('X').ability.trait = Trait::Undying;
        board.cast({{EffectKind::Damage, 50}}, {1, 0});
        QCOMPARE(board['X'].health, 1);
        board.attack('A', 'X');
        QVERIFY(!board['X'].onBoard());
    }

    void theOptionsShowReachTargetsAndAreas()
    {
        Board board({"A.#", "##X"});
        const UnitIndex mage = Board::index('A');
        const auto routes = reach(board.rules(), board.state, mage);
        QCOMPARE(routes.size(), 1);
        QCOMPARE(routes[0].path, Squares({{0, 0}, {1, 0}}));
        QCOMPARE(attackTargets(board.rules(), board.state, mage), Squares({{2, 1}}));
        const CardIndex card = board.give({.target = Target::Empty,
                                           .range = 2,
                                           .effects = {{EffectKind::Damage, 1, Area::Burst}}});
        QCOMPARE(castTargets(board.rules(), board.view(), card), Squares({{1, 0}}));
        QCOMPARE(affected(board.rules(), board.state, Cast{card, {{1, 0}}}),
                 Squares({{0, 0}, {1, 0}}));
    }

    void dangerIsAFoesMovePlusItsRange()
    {
        Board board({"X.A......"});
        const auto furthest = [&] { return danger(board.rules(), board.state, {0}).back().x; };
        QCOMPARE(furthest(), 6);
        board['X'].rooted = true;
        QCOMPARE(furthest(), 3);
        board.state.world.push_back({GroundKind::Omen, {8, 0}, {1}, 5});
        QCOMPARE(furthest(), 8);
    }
};

QTEST_GUILESS_MAIN(ActionsTest)
#include "actions_test.moc"
