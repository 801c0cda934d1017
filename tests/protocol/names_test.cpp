#include "protocol/names.h"

#include <QTest>

#include <rapidcheck.h>

using namespace protocol;

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    void aNameIsJudgedByWhatIsSeen_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        const auto kept = [](const char* row, const QString& name) {
            QTest::newRow(row) << name << name;
        };
        const QString family = "\U0001F468\u200D\U0001F469\u200D\U0001F467\u200D\U0001F466";

        QTest::newRow("padding") << "\uFEFF \tMia\u3000\r\n"
                                 << "Mia";
        kept("two letters", "Bo");
        kept("24 letters", QString(24, 'a'));
        kept("24 families", family.repeated(24));
        kept("24 letters with accents", QString("e\u0301").repeated(24));
        kept("Arabic", "ليلى");
        kept("Persian with a non-joiner", "علی\u200Cرضا");
        kept("markup", "<b>%1</b>");
        QTest::newRow("nothing") << "  "
                                 << "too_short";
        QTest::newRow("one family") << family << "too_short";
        QTest::newRow("one flag") << "\U0001F1EF\U0001F1F5"
                                  << "too_short";
        QTest::newRow("25 letters") << QString(25, 'a') << "too_long";
        QTest::newRow("a tower") << "ab" + QString(1000, u'\u0301') << "too_long";
        QTest::newRow("a line break") << "a\nb"
                                      << "hidden_character";
        QTest::newRow("a line separator") << "a\u2028b"
                                          << "hidden_character";
        QTest::newRow("an override") << QString("ab").insert(1, u'\x202E') << "hidden_character";
        QTest::newRow("a zero-width space") << "a\u200Bb"
                                            << "hidden_character";
        QTest::newRow("Hangul fillers") << "\u3164\u3164"
                                        << "hidden_character";
        QTest::newRow("half a pair") << QString("ab") + QChar(0xD83D) << "hidden_character";
    }

    void aNameIsJudgedByWhatIsSeen()
    {
        QFETCH(QString, typed);
        const auto name = cleanName(typed);
        QTEST(name ? *name : QString::fromLatin1(QByteArrayView(reflect::nameOf(name.error()))),
              "expected");
    }

    void cleaningACleanNameChangesNothing()
    {
        QVERIFY(rc::check([](const std::vector<quint16>& units) {
            const auto name = cleanName(QString::fromRawData(
                reinterpret_cast<const QChar*>(units.data()), std::ssize(units)));
            RC_ASSERT((!name || cleanName(*name) == name));
        }));
    }

    void everySuggestionIsAGoodName()
    {
        QVERIFY(rc::check([](quint64 seed) {
            RC_ASSERT(cleanName(suggestName(seed)).value() == suggestName(seed));
        }));
    }
};

QTEST_GUILESS_MAIN(NamesTest)
#include "names_test.moc"
