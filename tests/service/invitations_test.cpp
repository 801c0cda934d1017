#include "protocol/catalog.h"
#include "tests/support/test_games.h"

#include <QTest>

using namespace protocol;
using namespace support;

class InvitationsTest : public QObject {
    Q_OBJECT

    static constexpr SeatPlan computer{.bot = game::Level::Easy};

    TestService m_service;
    TestClient m_ada{m_service.url(), "Ada"};
    SeatPlan m_me{m_ada.id()};

private slots:
    void aBadSetUpIsRefusedAndLeavesNothing()
    {
        const TestClient bo(m_service.url(), "Bo");
        std::vector<SeatPlan> nine(9, computer);
        nine.front() = m_me;
        for (const auto& seats :
             std::vector<std::vector<SeatPlan>>{{},
                                                {m_me},
                                                nine,
                                                {computer, m_me},
                                                {m_me, m_me},
                                                {m_me, {}},
                                                {m_me, {bo.id(), game::Level::Easy}},
                                                {m_me, {bo.id()}, {bo.id()}},
                                                {{m_ada.id(), {}, 4}, {{}, game::Level::Easy, 4}}})
            QCOMPARE(m_ada.outcomeOf(InviteSend{seats}), "bad_seats");
        QCOMPARE(m_ada.outcomeOf(InviteSend{{m_me, computer, computer}, "herons-ford"}),
                 "bad_seats");
        QCOMPARE(m_ada.outcomeOf(InviteSend{{m_me, computer}, "atlantis"}), "not_found");
        QCOMPARE(m_ada.outcomeOf(InviteSend{.seats = {m_me, {bo.id()}}, .party = game::Party{}}),
                 "bad_party");
        QCOMPARE(m_ada.outcomeOf(InviteSend{{m_me, {bo.id()}}}), "not_friend");
        QVERIFY(allGames(m_ada).empty());
    }

    void aGameAgainstComputersStartsAtOnce()
    {
        for (int count = 2; count <= 8; ++count) {
            std::vector<SeatPlan> seats(count, computer);
            seats.front() = m_me;
            const Game game = m_ada.call(InviteSend{seats}).game;
            QVERIFY(game.status == Status::Playing && game.active && game.turn == 0);
            QCOMPARE(game.capacity, count);
            QVERIFY(game.seatOf(m_ada.id()) == SeatIndex{0});
            QVERIFY(!game.seats.back().player && game.seats.back().bot == game::Level::Easy);
            QCOMPARE(game.seats.back().team, count - 1);
        }
    }

    void aSeatWithoutATeamIsAlone()
    {
        const Game game = m_ada.call(InviteSend{{{m_ada.id(), {}, 1}, computer}}).game;
        QCOMPARE(game.seats[0].team, 1);
        QCOMPARE(game.seats[1].team, 2);
    }

    void eitherSeatMayBeDrawnToGoFirst()
    {
        QSet<int> first;
        for (int games = 0; games < 100 && first.size() < 2; ++games)
            first << m_ada.call(InviteSend{{m_me, computer}}).game.active->value;
        QCOMPARE(first.size(), 2);
    }

    void allThatTheCatalogOffersCanBePlayed()
    {
        const Catalog catalog = m_ada.call(CatalogGet{});
        QVERIFY(catalog.sets.front().id == "core" && catalog.sets.front().owned);
        QVERIFY(catalog.heroes.size() >= 8 && catalog.cards.size() >= 16);
        QVERIFY(!catalog.maps.empty() && !catalog.objectives.empty());
        for (const CatalogMap& map : catalog.maps) {
            std::vector<SeatPlan> seats(map.seats, computer);
            seats.front() = m_me;
            QVERIFY(m_ada.call(InviteSend{seats, map.id, catalog.objectives.back()}).game.map
                    == map.id);
        }
    }
};

QTEST_GUILESS_MAIN(InvitationsTest)
#include "invitations_test.moc"
