#include "game/builtin.h"
#include "game/map_check.h"
#include "game/party.h"
#include "game/referee.h"

#include <QDir>
#include <QTest>
#include <set>

using namespace game;

namespace {

const QString clean = "spellpost-map 1\nid pond\nname Étang %1\neye C2\nletters C2\n"
                      "box 1 B2\nbox 2 D3\ngrid\n1f~.2\n1.*.2\n1#-.2\n";

QString mapError(const QString& before, const QString& after)
{
    const auto map = Map::parse(QString(clean).replace(before, after).toStdString());
    return map ? "none" : map.error();
}

/// The most by which two seats' sums of walking distances to the nearest goal differ.
int unfairness(const Map& map, const Squares& goals)
{
    const std::vector<int> distances = map.walkingDistances(goals);
    std::set<int> totals;
    for (const Squares& starts : map.starts) {
        int total = 0;
        for (const Square start : starts)
            total += distances[map.offset(start)];
        totals.insert(total);
    }
    return *totals.rbegin() - *totals.begin();
}

} // namespace

class MapsTest : public QObject {
    Q_OBJECT

private slots:
    void everyMapIsNamedAfterItsFileAndFairToEachSeat()
    {
        for (const Map& map : builtinMaps()) {
            QVERIFY(QDir(":/maps").exists(QString::fromStdString(map.id + ".map")));
            QCOMPARE(builtinMap(map.id), &map);
            if (map.seats() % 2 == 0)
                QVERIFY(std::equal(map.terrain.begin(), map.terrain.end(), map.terrain.rbegin()));
            for (const Objective objective : reflect::enumerators<Objective>())
                QVERIFY2(map.supports(objective), map.id.c_str());
            QVERIFY2(unfairness(map, map.shrines) < partySize, map.id.c_str());
            QVERIFY2(unfairness(map, map.letters) <= partySize, map.id.c_str());
            for (const auto& [seat, box] : map.boxes)
                QVERIFY2(distance(box, map.starts[seat.value][1]) <= 5, map.id.c_str());
        }
        for (const int seats : {2, 3, 4, 6, 8})
            QVERIFY(std::ranges::count(builtinMaps(), seats, &Map::seats) >= 2);
        QCOMPARE(builtinMaps().front().seats(), minSeats);
        QCOMPARE(builtinMaps().back().seats(), maxSeats);
        QVERIFY(!builtinMap(Map::customId));
    }

    void aMapIsReadFromItsGrid()
    {
        const Map map = Map::parse(clean.toStdString()).value();
        QCOMPARE(map.name, "Étang %1");
        QCOMPARE(map.at({1, 0}), Terrain::Forest);
        QCOMPARE(map.at({2, 0}), Terrain::Water);
        QCOMPARE(map.at({1, 2}), Terrain::Wall);
        QCOMPARE(map.at({2, 2}), Terrain::Void);
        QCOMPARE(map.shrines, Squares({{2, 1}}));
        QCOMPARE(map.starts[1], Squares({{4, 0}, {4, 1}, {4, 2}}));
        QCOMPARE(map.text, clean.toStdString());
    }

    void aMapLoadsTheSameHoweverItWasSaved()
    {
        const std::string hash = Map::parse(clean.toStdString())->hash;
        const auto with = [](const char* before, const char* after) {
            return QString(clean).replace(before, after);
        };
        for (const QString& text :
             {with("\n", "\r\n"), with("\n", "\r"), with("\n", " \t\n\n "),
              with("id pond", "ID  Pond"), with("1f", "1F"), with("box 1 B2", "Box  1 b2"),
              QChar(0xfeff) + clean, clean.trimmed(),
              clean.normalized(QString::NormalizationForm_D)})
            QCOMPARE(Map::parse(text.toStdString()).value().hash, hash);
    }

    void aWrongMapIsRefusedWithItsLineAndCause()
    {
        QCOMPARE(mapError(clean, ""), "a map begins with “spellpost-map 1”");
        QCOMPARE(mapError("map 1", "map 2"), "line 1: only version 1 can be read");
        QCOMPARE(mapError("id pond", "id a\nid b"), "line 3: the id is given twice");
        QCOMPARE(mapError("id pond", "id p/q"),
                 "line 2: The map needs an id of 1 to 40 letters, digits and dashes.");
        QCOMPARE(mapError("eye C2", "eye C0"), "line 4: “C0” is not a square, such as C4");
        QCOMPARE(mapError("eye C2", "eye C2 c2"), "line 4: C2 is given twice");
        QCOMPARE(mapError("box 2", "box 1"), "line 7: seat 1 has two post boxes");
        QCOMPARE(mapError("box 2 D3", ""), "line 9: Seat 2 needs a post box.");
        QCOMPARE(mapError("eye C2", "eye X9"), "line 4: X9 is outside the grid");
        QCOMPARE(mapError("1f~.2\n1.*.2\n1#-.2", ""), "line 8: the grid has no rows");
        QVERIFY(mapError("tang", QString(QChar(0))).startsWith("line 3: The map needs a name"));
        QCOMPARE(mapError("1.*.2", "\r\n1.*2"),
                 "line 11: this row has 4 squares, but the first has 5");
        QCOMPARE(mapError("~", "?"), "line 9: column 3 is not one of -.#~f* or a seat's number");
        QCOMPARE(mapError(".2", ".3"), "Seat 2 needs 3 start squares, but has 0.");
        QCOMPARE(mapError("*.", "*#"), "line 11: D3 cannot be reached on foot from seat 1.");
        QCOMPARE(mapError("~", QString(21, '.')), "line 9: a map is at most 24 by 24 squares");
        QCOMPARE(Map::parse("spellpost-map 1\nid a\nname A\ngrid\n111222").error(),
                 "The map needs a shrine, an eye for the storm, or a letter.");
        QCOMPARE(mapError("~", QString(10'000, '.')), "a map's text is at most 8192 bytes");
        QCOMPARE(Map::parse("name \xc9tang").error(), "the map is not UTF-8 text");
    }

    void aMapSupportsTheObjectivesWhosePiecesItHas()
    {
        const Map map = Map::parse(QString(clean).remove("eye C2\n").toStdString()).value();
        QVERIFY(map.supports(Objective::Shrines) && map.supports(Objective::SpecialDelivery));
        const Party party = defaultParty(builtinContent());
        const Setup setup{{{0, party}, {1, party}}, {{0}, {1}}, 0, Objective::LastStand};
        QVERIFY(startGame({builtinContent(), map}, setup).error().contains("lacks the pieces"));
    }

    void eachProblemHasItsKindAndItsSquares()
    {
        using enum MapFault;
        const auto after = [](void (*edit)(Map&)) {
            Map map = Map::parse(clean.toStdString()).value();
            edit(map);
            return problemsOf(map).at(0);
        };
        const auto problem = [](MapFault fault, const Squares& squares = {}, int seat = 0) {
            return MapProblem{fault, squares, {seat}};
        };
        QCOMPARE(after([](Map& map) { map = {}; }), problem(BadSize));
        QCOMPARE(after([](Map& map) { map.id = "a b"; }), problem(BadId));
        QCOMPARE(after([](Map& map) { map.name = " "; }), problem(BadName));
        QCOMPARE(after([](Map& map) { map.starts.clear(); }), problem(SeatCount));
        QCOMPARE(after([](Map& map) { map.starts[1].resize(1); }),
                 problem(StartCount, {{4, 0}}, 1));
        QCOMPARE(after([](Map& map) { map.boxes.erase({1}); }).seat.value, 1);
        QCOMPARE(after([](Map& map) { map.letters.clear(); }), problem(NoLetter, {{1, 1}, {3, 2}}));
        QCOMPARE(after([](Map& map) { map.boxes[{5}] = {3, 0}; }), problem(StrayBox, {{3, 0}}, 5));
        QCOMPARE(after([](Map& map) {
                     map.eye = {{2, 0}, {9, 9}};
                 }),
                 problem(BadFooting, {{2, 0}, {9, 9}}));
        QCOMPARE(after([](Map& map) { map.boxes[{0}] = {2, 1}; }), problem(Crowded, {{2, 1}}));
        QCOMPARE(after([](Map& map) { map.terrain[8] = Terrain::Wall; }),
                 problem(CutOff, {{3, 2}, {4, 0}, {4, 1}, {4, 2}}));
    }

    void anUnfinishedMapIsWrittenAndReadBack()
    {
        Map map{
            .width = 3, .height = 1, .terrain = {Terrain::Grass, Terrain::Shrine, Terrain::Void}};
        map.starts = {{}, {{0, 0}}};
        map.boxes[{1}] = {1, 0};
        QCOMPARE(map.write(), "spellpost-map 1\nbox 2 B1\ngrid\n2*-\n");
        QVERIFY(!Map::parse(map.write()));
        QCOMPARE(problemsOf(Map::parseDraft(map.write()).value()), problemsOf(map));
    }
};

QTEST_GUILESS_MAIN(MapsTest)
#include "maps_test.moc"
