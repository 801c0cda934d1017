#include "base/json.h"
#include "game/builtin.h"
#include "game/party.h"

#include <QDir>
#include <QTest>
#include <set>
#include <span>

using namespace game;

namespace {

const QString clean = "spellpost-map 1\nid pond\nname Étang %1\ngrid\n1f~.2\n1.*.2\n1#-.2\n";

QString mapError(const QString& before, const QString& after)
{
    const auto map = Map::parse(QString(clean).replace(before, after).toStdString());
    return map ? "none" : map.error();
}

QString contentError(const QString& before, const QString& after)
{
    QString text = QString::fromStdString(builtinContent().text);
    const auto content = Content::parse(text.replace(before, after).toStdString());
    return content ? "none" : content.error();
}

bool isDrawn(const QString& folder, std::string_view name)
{
    const QDir art(QFINDTESTDATA("../../resources/art"));
    return art.exists(folder + '/' + QString::fromUtf8(QByteArrayView(name)) + ".svg");
}

} // namespace

class DataTest : public QObject {
    Q_OBJECT

private slots:
    void everyHeroHasItsOwnAbilityAndItsShareOfTheDeck()
    {
        std::set<Trait> traits;
        for (const Hero& hero : builtinContent().heroes) {
            QCOMPARE(hero.cards.size(), hero.role == Role::Mage ? 6 : 3);
            QVERIFY(!hero.name.empty() && !hero.motto.empty() && !hero.ability.name.empty());
            QVERIFY(traits.insert(hero.ability.trait).second);
        }
        QCOMPARE(traits.size(), 14);
    }

    void eachExpansionIsAMageAndTwoGuardians()
    {
        const Content& content = builtinContent();
        QCOMPARE(content.sets.size(), 3);
        QCOMPARE(content.sets.front().id, "core");
        for (const HeroSet& set : std::span(content.sets).subspan(1)) {
            std::vector<Role> roles;
            for (const Hero& hero : content.heroes) {
                if (hero.set == set.id)
                    roles.push_back(hero.role);
            }
            QCOMPARE(roles, std::vector({Role::Mage, Role::Guardian, Role::Guardian}));
            QVERIFY(!set.name.empty() && !set.motto.empty() && isDrawn("sets", set.id));
        }
    }

    void everythingHasItsPicture()
    {
        for (const Hero& hero : builtinContent().heroes)
            QVERIFY2(isDrawn("heroes", hero.id) && isDrawn("backdrops", hero.id), hero.id.c_str());
        for (const Card& card : builtinContent().cards)
            QVERIFY2(isDrawn("spells", card.id), card.id.c_str());
        for (const std::string_view kind : enumeratorNames(StructureKind{}))
            QVERIFY(isDrawn("tiles", kind));
        for (const std::string_view kind : enumeratorNames(GroundKind{}))
            QVERIFY(isDrawn("tiles", kind));
        for (const std::string_view status : enumeratorNames(Status{}))
            QVERIFY(isDrawn("marks", status));
    }

    void noTwoCardsDifferOnlyInTheirNumbers()
    {
        std::set<QByteArray> shapes;
        for (Card card : builtinContent().cards) {
            for (Effect& effect : card.effects)
                effect.amount = 0;
            QVERIFY2(shapes.insert(json::write(card.effects)).second, card.id.c_str());
        }
        QCOMPARE(shapes.size(), 57);
    }

    void everyCardIsAffordableAndShortEnoughToDescribe()
    {
        for (const Card& card : builtinContent().cards) {
            QVERIFY2(card.cost <= builtinContent().numbers.maxMana, card.id.c_str());
            QVERIFY2(card.effects.size() <= 2 && !card.name.empty(), card.id.c_str());
        }
    }

    void wrongContentIsRefusedWithItsCause()
    {
        QCOMPARE(contentError("\"id\": \"meteor\"", "\"id\": \"kindle\""),
                 "kindle: the ID is used twice");
        QCOMPARE(contentError("\"hero\": \"warden\"", "\"hero\": \"x\""),
                 "bulwark: there is no such hero");
        QCOMPARE(contentError("\"id\": \"core\"", "\"id\": \"x\""),
                 "emberwright: its set must be listed once");
        QVERIFY(contentError("\"damage\"", "\"heal\"").contains("only damage takes"));
        QVERIFY(contentError("\"empty\"", "\"foe\"").contains("needs the target"));
        QVERIFY(contentError("\"cost\": ", "\"cost\": -").contains("out of range"));
        QVERIFY(contentError("\"swap\"", "\"juggle\"").contains("kind must be one of"));
    }

    void aPartyIsAMageAndTwoDifferentGuardians()
    {
        const Content& content = builtinContent();
        QVERIFY(checkParty(content, defaultParty(content)));
        QVERIFY(!checkParty(content, {"tidecaller", {"warden"}}));
        QVERIFY(!checkParty(content, {"tidecaller", {"warden", "warden"}}));
        QVERIFY(!checkParty(content, {"tidecaller", {"warden", "emberwright"}}));
        QCOMPARE(checkParty(content, {"mender", {"warden", "ranger"}}).error(),
                 "There is no mage called \"mender\".");
    }

    void everyMapIsNamedAfterItsFileAndFairToEachSeat()
    {
        for (const Map& map : builtinMaps()) {
            QVERIFY(QDir(":/maps").exists(QString::fromStdString(map.id + ".map")));
            QCOMPARE(builtinMap(map.id), &map);
            if (map.seats() % 2 == 0)
                QVERIFY(std::equal(map.terrain.begin(), map.terrain.end(), map.terrain.rbegin()));
            const std::vector<int> distances = map.walkingDistances(map.shrines);
            std::set<int> totals;
            for (const Squares& starts : map.starts) {
                int total = 0;
                for (const Square start : starts)
                    total += distances[map.offset(start)];
                totals.insert(total);
            }
            QVERIFY2(*totals.rbegin() - *totals.begin() < partySize, map.id.c_str());
        }
        for (const int seats : {2, 3, 4, 6, 8})
            QVERIFY(std::ranges::count(builtinMaps(), seats, &Map::seats) >= 2);
        QCOMPARE(builtinMaps().front().seats(), minSeats);
        QCOMPARE(builtinMaps().back().seats(), maxSeats);
        QVERIFY(!builtinMap("atlantis"));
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
              with("id pond", "ID  Pond"), with("1f", "1F"), QChar(0xfeff) + clean, clean.trimmed(),
              clean.normalized(QString::NormalizationForm_D)})
            QCOMPARE(Map::parse(text.toStdString()).value().hash, hash);
    }

    void aWrongMapIsRefusedWithItsLineAndCause()
    {
        QCOMPARE(mapError(clean, ""), "a map begins with \"spellpost-map 1\"");
        QCOMPARE(mapError("map 1", "map 2"), "line 1: only version 1 can be read");
        QCOMPARE(mapError("id pond", "id a\nid b"), "line 3: the id is given twice");
        QCOMPARE(mapError("1.*.2", "\r\n1.*2"),
                 "line 7: this row has 4 squares, but the first has 5");
        QCOMPARE(mapError("~", "?"), "line 5: column 3 is not one of -.#~f* or a seat's number");
        QCOMPARE(mapError("*", "."), "the map needs a shrine");
        QCOMPARE(mapError("2", "."), "the map needs start squares for at least seats 1 and 2");
        QCOMPARE(mapError("2", "3"), "seat 2 needs 3 start squares, but has 0");
        QCOMPARE(mapError("*.", "*#"), "line 5: column 5 cannot be reached on foot from seat 1");
        QCOMPARE(mapError("~", QString(21, '.')), "line 5: a map is at most 24 by 24 squares");
        QCOMPARE(mapError("~", QString(10'000, '.')), "a map's text is at most 8192 bytes");
        QCOMPARE(Map::parse("name \xc9tang").error(), "the map is not UTF-8 text");
    }
};

QTEST_GUILESS_MAIN(DataTest)
#include "data_test.moc"
