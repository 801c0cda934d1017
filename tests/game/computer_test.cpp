#include "game/computer/computer.h"
#include "game/secrets.h"
#include "tests/game/board.h"
#include "tests/game/games.h"

#include <QTest>

using namespace game;

namespace {

using Strategy = Actions (*)(const Rules&, const View&, std::uint64_t);

Actions passing(const Rules&, const View&, std::uint64_t)
{
    return {};
}

/// How many of `games` team 0 wins at that level, when the other teams play `foe`.
int wins(Level level, Strategy foe, const std::vector<int>& teams, int games)
{
    QFETCH_GLOBAL(const Objective, objective);
    Random random;
    int won = 0;
    for (; games > 0; --games) {
        auto [rules, state] = startMatch(teams, random, objective);
        while (const auto seat = state.activeSeat()) {
            const View view = seenBy(state, seat);
            const Actions actions = state.player(*seat).team == 0
                ? computerTurn(rules, view, level, random.next())
                : foe(rules, view, random.next());
            state = playTurn(rules, state, actions).value().state;
        }
        won += state.outcome({0}) == Outcome::Won;
    }
    return won;
}

} // namespace

class ComputerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Objective>("objective");
        for (const Objective objective : reflect::enumerators<Objective>())
            QTest::newRow(std::string(reflect::nameOf(objective)).c_str()) << objective;
    }

    void everyLevelBeatsSittingBack()
    {
        for (const Level level : reflect::enumerators<Level>())
            QCOMPARE(wins(level, passing, {0, 1}, 2), 2);
    }

    void normalBeatsRandomPlayWithAnyTeams()
    {
        QCOMPARE(wins(Level::Normal, randomTurn, {0, 1}, 10), 10);
        QCOMPARE(wins(Level::Normal, randomTurn, {0, 1, 2}, 5), 5);
        QCOMPARE(wins(Level::Normal, randomTurn, {0, 1, 0, 1, 0, 1, 0, 1}, 2), 2);
    }

    void hardPlaysInATeam() { QCOMPARE(wins(Level::Hard, randomTurn, {0, 0, 1, 1}, 1), 1); }

    void itWalksRoundAFoeToPushItIntoTheWater()
    {
        for (const Level level : {Level::Normal, Level::Hard}) {
            Board board({"*.~", "..X", "A.."});
            board['X'].health = 5;
            board.give({.target = Target::Foe, .range = 1, .effects = {{EffectKind::Push, 1}}});
            for (const Action& action : computerTurn(board.rules(), board.view(), level, 1))
                QCOMPARE(board.act(action), "ok");
            QVERIFY(!board['X'].onBoard());
        }
    }

    void theSameSeedGivesTheSameTurnAndOffTurnThereIsNone()
    {
        QFETCH_GLOBAL(const Objective, objective);
        Random random;
        const auto [rules, state] = startMatch({0, 1}, random, objective);
        const View view = seenBy(state, state.flow.order[0]);
        const Actions turn = computerTurn(rules, view, Level::Easy, 7);
        QVERIFY(!turn.empty());
        QCOMPARE(computerTurn(rules, view, Level::Easy, 7), turn);
        QVERIFY(computerTurn(rules, seenBy(state, state.flow.order[1]), Level::Easy, 7).empty());
    }
};

QTEST_GUILESS_MAIN(ComputerTest)
#include "computer_test.moc"
