#include "game/builtin.h"
#include "game/random.h"
#include "models/tutorial/coach.h"
#include "models/tutorial/practice.h"
#include "tests/support/test_games.h"
#include "tests/ui/drivers/battle_driver.h"
#include "tests/ui/drivers/start_driver.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace support;
using namespace models::tutorial;
using Hands = BattleDriver::Hands;

namespace {

struct Newcomer {
    Newcomer() { signUp(*window, "Ada"); }

    void restart() { window.emplace(data.path(), "ada", service.url()); }

    void press(const QString& name, Hands hands)
    {
        if (hands == Hands::Mouse)
            return window->click(name);
        window->tabTo(name);
        window->press(Qt::Key_Return);
    }

    QObject& singleton(const QByteArray& name)
    {
        QQmlComponent holder(qmlEngine(&window->window()));
        holder.setData("import QtQml; import Spellpost.Models; import Spellpost.Ui;"
                       "QtObject { property QtObject held: "
                           + name + " }",
                       {});
        return *std::unique_ptr<QObject>(holder.create())->property("held").value<QObject*>();
    }

    QVariant theme(const char* name) { return singleton("Theme").property(name); }

    QTemporaryDir data;
    TestService service;
    std::optional<TestWindow> window{std::in_place, data.path(), "ada", service.url()};
};

void doAsTold(Newcomer& ada, const Lesson& lesson, Hands hands)
{
    BattleDriver battle(*ada.window, hands);
    ada.window->expect(lesson.text);
    switch (lesson.task) {
    case Task::Read:
        return ada.press("Next", hands);
    case Task::Act:
        return battle.plan(*lesson.action);
    case Task::Undo:
        return ada.press("Undo", hands);
    case Task::Send:
        return battle.send();
    case Task::Watch:
        battle.awaitTurn();
    }
}

QQuickItem* pieceOf(const QString& hero, QQuickItem* under)
{
    if (under->property("hero") == hero)
        return under;
    for (QQuickItem* child : under->childItems()) {
        if (QQuickItem* piece = pieceOf(hero, child))
            return piece;
    }
    return nullptr;
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    void theTutorialEndsInARealGame_data()
    {
        QTest::addColumn<bool>("byKeyboard");
        QTest::newRow("mouse") << false;
        QTest::newRow("keyboard") << true;
    }

    void theTutorialEndsInARealGame()
    {
        QFETCH(const bool, byKeyboard);
        const Hands hands = byKeyboard ? Hands::Keyboard : Hands::Mouse;
        Newcomer ada;
        QSignalSpy sounds(&ada.singleton("Sounds"), SIGNAL(wanted(QString)));
        ada.service.stop();
        ada.press("Teach me", hands);
        for (const Lesson& lesson : Lessons::all())
            doAsTold(ada, lesson, hands);
        QVERIFY(!BattleDriver(*ada.window).awaitTurn());
        ada.window->expect("You won!");
        for (const QString name : {"step", "send", "your-turn", "win"})
            QVERIFY2(sounds.contains({name}), qPrintable(name));

        ada.service.start();
        ada.press("Find an opponent", hands);
        ada.window->expectScreen("finding");
        TestClient(ada.service.url(), "Bo").call(protocol::MatchRandom{}, "bo-asks");
        ada.window->expectScreen("battle");
    }

    void aTurnSentTooSoonComesBackAndAStrayMoveIsUndone()
    {
        Newcomer ada;
        BattleDriver battle(*ada.window);
        ada.window->click("Teach me");
        battle.plan(game::Move{emberwright, {2, 0}});
        ada.window->expect("Press Undo");
        ada.window->click("Send turn");
        ada.window->expect("Returned to sender");
        QCOMPARE(battle.planned().size(), 1U);
        ada.window->click("Show me");
        ada.window->expect("Welcome to the night post");
        ada.window->click("Back");
        ada.window->expectScreen("gateway");
    }

    void whateverThePlayerDoesTheCoachLeadsToAWin()
    {
        Newcomer ada;
        game::Random random{1};
        const auto below = [&](int count) { return static_cast<int>(random.below(count)); };
        for (int attempt = 0; attempt < 12; ++attempt) {
            ada.window->client().navigator()->jump("tutorial");
            auto& battle = BattleDriver(*ada.window).model();
            auto& coach = *battle.parent()->findChild<Coach*>();
            auto& controls = *battle.controls();
            for (int step = 0; !battle.standing().won; ++step) {
                QVERIFY(step < 90);
                // At first, nearly half of all steps are mischief.
                const int whim = step < 60 ? below(9) : 8;
                if (whim < 2) {
                    whim == 0 ? controls.pickCard(below(5)) : controls.pickNextHero();
                    controls.pointAtSquare(below(5), below(4));
                    controls.press();
                } else if (whim == 2) {
                    controls.undo();
                } else if (whim == 3 || coach.advice().send) {
                    battle.send();
                } else {
                    coach.advice().read ? coach.next() : coach.demonstrate();
                }
                battle.playback()->skip();
            }
        }
    }

    void theOfferComesOnceAndTheTutorialStaysInTheBook()
    {
        for (const char* answer : {"No, thanks", "Teach me"}) {
            Newcomer ada;
            ada.window->click(answer);
            ada.window->expectGone("New here?");
            ada.restart();
            QVERIFY(!ada.window->shows("New here?"));
            ada.window->click("How to play");
            ada.window->click("Play the tutorial");
            ada.window->expect("Welcome to the night post");
        }
    }

    void theBookTakesItsNumbersAndHeroesFromTheData()
    {
        const game::Content& content = game::builtinContent();
        Newcomer ada;
        ada.window->click("How to play");
        ada.window->click("Shrines");
        ada.window->expect(QString("first team to %1 points").arg(content.numbers.targetScore));
        ada.window->press(Qt::Key_Down);
        ada.window->expect(QString("closes in from round %1").arg(content.numbers.stormFrom));
        ada.window->click("Heroes");
        for (const game::Hero& hero : content.heroes) {
            ada.window->click(QString::fromStdString(hero.name));
            ada.window->expect(QString("Health %1").arg(hero.health));
            for (const game::CardIndex card : hero.cards)
                QVERIFY(ada.window->shows(QString::fromStdString(content.card(card).name)));
        }
    }

    void theBookOpensOverABattleAndLeavesItsPlan()
    {
        Newcomer ada;
        challengeComputer(*ada.window);
        BattleDriver battle(*ada.window);
        battle.awaitTurn();
        battle.plan(battle.goodTurn().at(0));
        ada.window->press(Qt::Key_F1);
        ada.window->expectScreen("rule-book");
        ada.window->press(Qt::Key_Escape);
        ada.window->click("How to play");
        ada.window->expectScreen("rule-book");
        ada.window->click("Back");
        QCOMPARE(battle.planned().size(), 1U);
    }

    void settingsApplyAtOnceAndAreKept()
    {
        Newcomer ada;
        const QSignalSpy sounds(&ada.singleton("Sounds"), SIGNAL(wanted(QString)));
        ada.window->click("Settings");
        ada.window->click("Volume"); // Its middle is where the handle starts.
        ada.window->press(Qt::Key_Left);
        QCOMPARE(sounds.size(), 1);
        ada.window->click("Fastest");
        QCOMPARE(ada.theme("hop"), 56);
        QCOMPARE(ada.theme("lift"), 4);
        ada.window->click("Reduced");
        QCOMPARE(ada.theme("lift"), 0);

        ada.restart();
        QCOMPARE(ada.theme("hop"), 56);
        QCOMPARE(ada.theme("reducedMotion"), true);
        ada.window->click("Settings");
        QCOMPARE(ada.window->control("Volume").property("value"), 50.0);
    }

    void withReducedMotionAPieceDoesNotTravel()
    {
        Newcomer ada;
        ada.window->click("Settings");
        ada.window->click("Reduced");
        ada.window->click("Back");
        ada.window->click("Teach me");
        BattleDriver battle(*ada.window);
        QQuickItem* piece = pieceOf("warden", &ada.window->control("Board"));
        QVERIFY(piece);
        QList<double> places;
        connect(piece, &QQuickItem::xChanged, piece, [&] { places << piece->x() / 64; });
        battle.plan(game::Move{warden, {3, 2}});
        await([&] { return !battle.model().playback()->isPlaying(); }, "the end of the walk");
        QCOMPARE(places, QList<double>({2, 3}));
    }
};

QTEST_MAIN(LearningTest)
#include "learning_test.moc"
