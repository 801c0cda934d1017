#include "game/referee.h"
#include "game/secrets.h"
#include "models/settings/sounds.h"
#include "models/tutorial/lessons.h"
#include "models/tutorial/practice.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

using namespace models;
using battle::Phase;

class SoundsTest : public QObject {
    Q_OBJECT

    static QStringList heard(const game::Events& events)
    {
        const game::View view = game::seenBy(tutorial::practiceOpening(), tutorial::learner);
        QStringList names;
        for (const auto& frame : battle::framesOf({tutorial::practiceRules(), view, {}}, events))
            names << Sounds::of(frame);
        names.removeAll("");
        return names;
    }

private slots:
    void aTurnSoundsAsItIsActedOut()
    {
        const auto lessons = tutorial::Lessons::all();
        const auto sent = std::ranges::find(lessons, tutorial::Task::Send, &tutorial::Lesson::task);
        const auto turn =
            game::playTurn(tutorial::practiceRules(), tutorial::practiceOpening(), sent->before);
        // Three steps, two attacks, a Fireball that fells one foe and scorches another, a shrine,
        // and the burn as the next turn begins.
        QCOMPARE(heard(game::seenBy(turn->events, tutorial::learner)).join(' '),
                 "step step step hit hit cast hit knock-out score hit score hit");
    }

    void healingAndSendingHaveTheirOwn()
    {
        QCOMPARE(heard({game::Healed{tutorial::warden, 1}}), QStringList{"heal"});
        QCOMPARE(Sounds::of({.cue = {.motion = battle::Motion::Post}}), "send");
    }

    void theTurnAndTheEndAreHeardOnlyAsNews()
    {
        QCOMPARE(Sounds::of(Phase::Watching, {.phase = Phase::Planning}), "your-turn");
        QCOMPARE(Sounds::of(Phase::Watching, {.phase = Phase::Over, .won = true}), "win");
        QCOMPARE(Sounds::of(Phase::Unsent, {.phase = Phase::Over}), "lose");
        QCOMPARE(Sounds::of(Phase::Planning, {.phase = Phase::Planning}), "");
        QCOMPARE(Sounds::of(Phase::Loading, {.phase = Phase::Over}), "");
        QCOMPARE(Sounds::of(Phase::Unsent, {.phase = Phase::Waiting}), "");
    }

    void eachFileIsShortQuietAndEndsInSilence()
    {
        const QDir folder(QFINDTESTDATA("../../resources/sounds"));
        QCOMPARE(folder.entryList(QDir::Files).size(), Sounds::names().size());
        for (const QString& name : Sounds::names()) {
            QFile file(folder.filePath(name + ".wav"));
            QVERIFY2(file.open(QIODevice::ReadOnly), qPrintable(name));
            const QByteArray header = file.read(44);
            const QByteArray data = file.readAll();
            QVERIFY(header.startsWith("RIFF") && header.mid(8, 8) == "WAVEfmt ");
            // PCM, one channel, 22,050 samples of 16 bits to the second.
            QCOMPARE(header.mid(20, 16).toHex(), "010001002256000044ac000002001000");
            QCOMPARE(qFromLittleEndian<qint32>(header.data() + 40), data.size());
            QVERIFY(data.size() < 2 * 44'100);

            std::vector<int> levels;
            for (qsizetype at = 0; at < data.size(); at += 2)
                levels.push_back(std::abs(qFromLittleEndian<qint16>(data.data() + at)));
            QVERIFY(std::ranges::max(levels) > 3000 && std::ranges::max(levels) < 16'384);
            QVERIFY(levels.front() < 100 && levels.back() < 100);
        }
    }

    void aServerIsLookedForWherePulseAudioWouldLook()
    {
        const QTemporaryDir runtime;
        qputenv("XDG_RUNTIME_DIR", runtime.path().toUtf8());
        qunsetenv("PULSE_SERVER");
        QVERIFY(!Sounds().hasServer());
        QVERIFY(QDir(runtime.path()).mkpath("pulse/native"));
        QVERIFY(Sounds().hasServer());
        qputenv("PULSE_SERVER", "unix:" + runtime.filePath("gone").toUtf8());
        QVERIFY(!Sounds().hasServer());
        qputenv("PULSE_SERVER", "unix:" + runtime.filePath("pulse/native").toUtf8());
        QVERIFY(Sounds().hasServer());
    }
};

QTEST_GUILESS_MAIN(SoundsTest)
#include "sounds_test.moc"
