// What a running game relies on: the same play with any compiler, and stored text that still reads.
// pinned/ holds what was written before there were sets or objectives, and never changes.

#include "game/hash.h"
#include "game/secrets.h"
#include "tests/game/games.h"

#include <QFile>
#include <QTest>

using namespace game;

namespace {

constexpr std::string_view crossroads =
    "spellpost-map 1\nid crossroads\nname Crossroads\n"
    "eye E4\nletters E4 C3 G5\nbox 1 B4\nbox 2 H4\nbox 3 E2\nbox 4 E6\ngrid\n"
    "-f.333.f-\n..#...~..\n1.*.f...2\n1...*...2\n1...f.*.2\n..~...#..\n-f.444.f-\n";

QByteArray pinned(const QString& name)
{
    QFile file(QFINDTESTDATA("pinned/" + name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

struct StoredGame {
    std::string map;
    std::string mapHash;
    State opening;
    Events events;
    std::map<std::string, std::string> checksums;
    SPELLPOST_FIELDS(map, mapHash, opening, events, checksums)
};

} // namespace

class PinnedTest : public QObject {
    Q_OBJECT

private slots:
    /// A deliberate change to the rules or to the easy computer changes these values too.
    void seededGamesGiveTheSameChecksums_data()
    {
        QTest::addColumn<Objective>("objective");
        QTest::addColumn<QString>("expected");
        QTest::newRow("shrines") << Objective::Shrines << "45d5b5038e65be5b0e7ea19474265ae5";
        QTest::newRow("last stand") << Objective::LastStand << "dd96f6c2bc9b13aefee35586c13461a7";
        QTest::newRow("special delivery")
            << Objective::SpecialDelivery << "bc22d2ed87e4d4d02d2090268e8fb277";
    }

    void seededGamesGiveTheSameChecksums()
    {
        QFETCH(const Objective, objective);
        const Map map = Map::parse(crossroads).value();
        QByteArray history;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            playRandomGame({m_content, map}, objective, seed,
                           [&](auto&, const State& before, auto&, const Step& step) {
                               history +=
                                   json::write(checksums(seenBy(step.state, before.flow.active)));
                           });
        }
        QTEST(QString::fromStdString(hashOf(history)), "expected");
    }

    void aGameStoredByAnOlderVersionReplaysAndPlaysOn()
    {
        const auto stored = json::read<StoredGame>(pinned("game.json")).value();
        const Map map = Map::parse(stored.map).value();
        QCOMPARE(map.hash, stored.mapHash);
        State state = stored.opening;
        for (const Event& event : stored.events)
            game::apply(state, event);
        QCOMPARE(checksums(seenBy(state, SeatIndex{0})), stored.checksums);
        while (state.activeSeat())
            state = playTurn({m_content, map}, state, {}).value().state;
        QVERIFY(state.outcome({0}));
    }

private:
    Content m_content = Content::parse(pinned("content.json").toStdString()).value();
};

QTEST_GUILESS_MAIN(PinnedTest)
#include "pinned_test.moc"
