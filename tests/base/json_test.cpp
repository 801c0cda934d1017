#include "base/json.h"

#include <QTest>
#include <rapidcheck.h>

#include <map>

namespace {

SPELLPOST_ENUM(Mood, Calm, VeryCross)

struct Walk {
    static constexpr std::string_view type = "walk";
    int steps = 0;
    SPELLPOST_FIELDS(steps)
};

struct Rest {
    static constexpr std::string_view type = "rest";
    SPELLPOST_FIELDS()
};

struct Plan {
    QString title;
    Mood mood = Mood::Calm;
    std::optional<Id<Plan>> after;
    std::vector<std::variant<Walk, Rest>> steps;
    SPELLPOST_FIELDS(title, mood, after, steps)
};

struct Tuning {
    int health = 5;
    bool flies = false;
    SPELLPOST_SPARSE_FIELDS(health, flies)
};

} // namespace

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void writesEveryKindOfMember()
    {
        const Plan plan{"Ça\tva", Mood::VeryCross, Id<Plan>{33}, {Walk{2}, Rest{}}};
        const QByteArray text = R"({"title":"Ça\tva","mood":"very_cross","after":"0000-0011",)"
                                R"("steps":[{"type":"walk","steps":2},{"type":"rest"}]})";
        QCOMPARE(json::write(plan), text);
        QCOMPARE(json::write(json::read<Plan>(text).value()), text);
    }

    void ignoresUnknownMembersAndMissingOptionals()
    {
        const auto plan = json::read<Plan>(R"({"title":"","mood":"calm","steps":[],"new":1})");
        QVERIFY(plan);
        QVERIFY(!plan->after);
    }

    void sparseRecordsLeaveOutDefaults()
    {
        QCOMPARE(json::write(Tuning{.flies = true}), R"({"flies":true})");
        QCOMPARE(json::read<Tuning>("{}")->health, 5);
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& text, const char* cause) {
            QTest::newRow(name) << text << QString(cause);
        };
        const QByteArray start = R"({"title":"","mood":"calm","steps":)";
        row("missing", "{}", "title must be a string");
        row("word", R"({"title":"","mood":"glum"})", "mood must be one of calm, very_cross");
        row("type", start + "[{}]}", "steps[0].type must be one of walk, rest");
        row("range", start + R"([{"type":"walk","steps":4294967296}]})",
            "steps[0].steps must be between -2147483648 and 2147483647");
        row("syntax", "{\n\"title\" 1}", "line 2: Missing a colon");
        row("zero byte", QByteArray("{}\0x", 4), "line 1: The document root must not be followed");
        row("depth", QByteArray(200'000, '['), "line 1: Nested deeper than 32 levels");
    }

    void namesTheCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        QCOMPARE(json::read<Plan>(text).error().left(cause.size()), cause);
    }

    void anyValueComesBackTheSame()
    {
        using Table = std::map<std::string, std::vector<quint64>>;
        QVERIFY(rc::check(
            [](const Table& table) { RC_ASSERT(json::read<Table>(json::write(table)) == table); }));
    }

    void idsReadAsPeopleTypeThem()
    {
        using PlanId = Id<Plan>;
        QCOMPARE(PlanId::fromText(" k7qf 29mx\r\n").text(), "K7QF-29MX");
        QCOMPARE(PlanId::fromText("OOIL").text(), "0000-0011");
        QVERIFY(!PlanId::fromText("no such id!"));
        QVERIFY(!PlanId::fromText("ZZZZZZZZZZZZZZZZ"));
        QVERIFY(rc::check([](quint64 bits) {
            const PlanId id{static_cast<qint64>(bits / 2)};
            RC_ASSERT(PlanId::fromText(id.text()).value == id.value);
        }));
    }
};

QTEST_GUILESS_MAIN(JsonTest)
#include "json_test.moc"
