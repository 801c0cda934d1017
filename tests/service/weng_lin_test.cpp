#include "service/ratings/weng_lin.h"

#include <QTest>

using namespace service;

/// The expected values are those that openskill.js publishes.
class WengLinTest : public QObject {
    Q_OBJECT

    static constexpr Skill a{29.182, 4.782};
    static constexpr Skill b{27.174, 4.922};
    static constexpr Skill c{16.672, 6.217};
    static constexpr Skill d{};

    static QString rated(const std::vector<RankedTeam>& teams)
    {
        QStringList skills;
        for (const RankedTeam& team : rate(teams)) {
            for (const Skill& skill : team.members)
                skills << QString::asprintf("%.6f %.6f", skill.mu, skill.sigma);
        }
        return skills.join(", ");
    }

private slots:
    void aDuel()
    {
        QCOMPARE(rated({{{d}, 1}, {{d}, 2}}), "27.635389 8.065901, 22.364611 8.065901");
    }

    void aFreeForAll()
    {
        QCOMPARE(rated({{{a}, 1}, {{b}, 2}, {{c}, 3}, {{d}, 4}}),
                 "30.210227 4.765618, 27.644725 4.883480, 17.403622 6.101259, 19.214609 7.854670");
    }

    void twoTeams()
    {
        QCOMPARE(rated({{{a, b}, 1}, {{c, d}, 2}}),
                 "29.607341 4.755312, 27.624603 4.892808, 15.953170 6.125902, 23.708581 8.111707");
    }

    void aTie()
    {
        QCOMPARE(rated({{{{10, 8}}, 1}, {{{5, 10}}, 2}, {{{0, 12}}, 2}}),
                 "11.942997 7.926888, 2.938118 9.653804, -1.402432 11.323642");
    }
};

QTEST_GUILESS_MAIN(WengLinTest)
#include "weng_lin_test.moc"
