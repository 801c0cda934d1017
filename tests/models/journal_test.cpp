#include "game/builtin.h"
#include "game/secrets.h"
#include "models/battle/frames.h"
#include "models/battle/journal.h"
#include "models/battle/log_model.h"
#include "models/battle/note.h"
#include "tests/game/games.h"

#include <QAbstractItemModelTester>
#include <QFile>
#include <QSignalSpy>
#include <QTest>

#include <set>

using namespace models::battle;

namespace {

const QStringList names{"Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"};

/// A game of random turns, as seat 0 is told it once it is over.
struct Story {
    Story(game::Objective objective, std::uint64_t seed)
    {
        playRandomGame(
            rules, objective, seed,
            [this](const auto&, const game::State& before, const auto&, const auto& step) {
                if (states.empty())
                    states.push_back(before);
                states.push_back(step.state);
                history.turns.push_back({before.flow.turn, game::revealed(step.events)});
            });
        history.opening = game::seenBy(states.front(), game::SeatIndex{0});
        history.hands = game::revealed(states.front());
    }

    Situation opening() const { return {rules, *history.opening, names}; }

    game::Rules rules{game::builtinContent(), game::builtinMaps().front()};
    std::vector<game::State> states;
    protocol::History history{.revealed = true};
};

void forManyStories(const std::function<void(const Story&)>& check)
{
    for (const game::Objective objective : reflect::enumerators<game::Objective>()) {
        for (std::uint64_t seed = 1; seed <= 25; ++seed)
            check(Story(objective, seed));
    }
}

bool isDrawn(const QString& art)
{
    const QString folder = QFINDTESTDATA("../../resources/art");
    return art.isEmpty() || QFile::exists(folder + '/' + art + ".svg");
}

} // namespace

class JournalTest : public QObject {
    Q_OBJECT

private slots:
    void everyMomentHasTheViewAndTheHandsOfTheRealGame()
    {
        forManyStories([](const Story& story) {
            Journal journal;
            journal.read(story.opening(), story.history);
            for (int turn = 0; turn <= journal.turns(); ++turn) {
                const game::State& state = story.states.at(turn);
                QVERIFY(journal.before(turn).view == game::seenBy(state, game::SeatIndex{0}));
                QVERIFY(journal.before(turn).hands == game::revealed(state));
            }
        });
    }

    void readingTurnByTurnGivesTheSameLog()
    {
        const Story story(game::Objective::Shrines, 1);
        Journal whole;
        whole.read(story.opening(), story.history);
        Journal growing;
        for (int turns = 0; turns <= whole.turns(); ++turns) {
            protocol::History part = story.history;
            part.turns.resize(turns);
            growing.read(story.opening(), part);
            QVERIFY(std::ranges::equal(growing.log(turns), whole.log(turns)));
        }
        const auto headings = std::ranges::count_if(
            whole.log(whole.turns()), [](const LineRow& line) { return line.seat >= 0; });
        QCOMPARE(headings, whole.turns());
    }

    void everyLineCueAndNoteIsWholeAndHasItsPicture()
    {
        std::set<QString> pictures;
        const auto check = [&](const QList<LineRow>& lines) {
            for (const LineRow& line : lines) {
                QVERIFY2(!line.text.isEmpty() && !line.text.contains('%'), qPrintable(line.text));
                pictures.insert(line.art);
            }
        };
        forManyStories([&](const Story& story) {
            game::Events events;
            for (const protocol::PlayedTurn& turn : story.history.turns)
                events.insert(events.end(), turn.events.begin(), turn.events.end());
            const Frames frames = framesOf(story.opening(), events);
            for (const Frame& frame : frames)
                pictures.insert(frame.cue.art);
            check(frames.back().log);
            const Situation midway = story.opening().with(frames[frames.size() / 2].view);
            for (const game::Square square : story.rules.map.squares())
                check(Note::of(midway, square).facts);
        });
        QVERIFY(pictures.contains("marks/storm") && pictures.contains("tiles/post-box"));
        for (const QString& picture : pictures)
            QVERIFY2(isDrawn(picture), qPrintable(picture));
    }

    void theLogChangesOnlyFromTheFirstLineThatDiffers()
    {
        LogModel log(nullptr);
        const QAbstractItemModelTester tester(&log);
        const QList<LineRow> past{{.text = "a"}, {.text = "b"}};
        log.show(past, {{.text = "c"}, {.text = "d"}});
        const QSignalSpy removed(&log, &LogModel::rowsRemoved);
        log.show(past, {{.text = "c"}, {.text = "e"}, {.text = "f"}});
        QCOMPARE(log.count(), 5);
        QCOMPARE(removed.size(), 1);
        QCOMPARE(removed[0][1], 3);
    }
};

QTEST_GUILESS_MAIN(JournalTest)
#include "journal_test.moc"
