#include "game/builtin.h"
#include "models/invitation/seating.h"

#include <QTest>
#include <rapidcheck.h>

#include <set>

using models::Seating;
using protocol::Answer;

namespace {

const protocol::Player ada{{1}, "Ada"};
const protocol::Player bo{{2}, "Bo"};
const protocol::Player cy{{3}, "Cy"};

} // namespace

class SeatingTest : public QObject {
    Q_OBJECT

private slots:
    void anEarlierGameComesBackWithMeFirstAndWithoutWhoDeclined()
    {
        const protocol::Game game{.seats = {{.player = bo, .bot = game::Level::Normal, .team = 70},
                                            {.player = cy, .team = -4, .answer = Answer::Declined},
                                            {.bot = game::Level::Hard, .team = 9},
                                            {.player = ada, .team = 9}},
                                  .turnTime = 60'000};
        QCOMPARE(json::write(Seating::after(game, ada).request().seats),
                 json::write(std::vector<protocol::SeatPlan>{
                     {ada.id, {}, 0}, {bo.id, {}, 1}, {{}, game::Level::Hard, 0}}));
        QCOMPARE(Seating::after(game, ada).request().turnTime, 60'000);
    }

    void noEditingSeatsAnyoneTwiceOrOutgrowsTheMap()
    {
        QVERIFY(rc::check([] {
            Seating seating(ada);
            const auto anyOf = [](int count) {
                return *rc::gen::resize(100, rc::gen::inRange(0, count));
            };
            for (int step = 0; step < 30; ++step) {
                const int seat = anyOf(10) - 1;
                seating.put(seat, {.player = {{{1 + anyOf(9)}, "Guest"}}});
                seating.setTeam(seat, anyOf(9));
                if (anyOf(4) == 0)
                    seating.clear(anyOf(8));
            }
            std::set<qint64> players;
            for (const protocol::Seat& seat : seating.seats())
                RC_ASSERT(players.insert(seat.player->id.value).second);
            RC_ASSERT(seating.seats().front().player == ada);
            RC_ASSERT(std::ssize(seating.seats()) <= seating.map().seats());
            RC_ASSERT(seating.problem().isEmpty() == (seating.teamCount() > 1));
        }));
    }
};

QTEST_GUILESS_MAIN(SeatingTest)
#include "seating_test.moc"
