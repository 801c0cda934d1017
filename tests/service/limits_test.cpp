#include "tests/support/test_games.h"

#include <QTest>

using namespace protocol;
using namespace support;
using std::chrono::milliseconds;

class LimitsTest : public QObject {
    Q_OBJECT

    static int pingsAllowed(TestClient& client)
    {
        int count = 0;
        while (count < 1000 && client.outcomeOf(Ping{}) == "ok")
            ++count;
        return count;
    }

private slots:
    void anAccountWaitsExactlyAsLongAsItIsTold()
    {
        TestService service({.rateLimits = true});
        TestClient ada(service.url(), "Ada");
        QCOMPARE(pingsAllowed(ada), 300);
        const Refusal refusal = ada.refusalOf(MatchRandom{});
        QVERIFY(refusal.reason == "rate_limited");
        service.advance(milliseconds(refusal.retryAfter.value() - 1));
        QCOMPARE(ada.outcome(ada.post(GameOpen::method, {"{}"})), "rate_limited");
        service.advance(milliseconds(1));
        QVERIFY(allGames(ada).empty());
    }

    void devicesShareALimitAndAHouseholdDoesNot()
    {
        TestService service({.rateLimits = true});
        TestClient laptop(service.url(), "Ada");
        pingsAllowed(laptop);
        QCOMPARE(TestClient(service.url(), "Ada").outcomeOf(Ping{}), "rate_limited");
        QCOMPARE(TestClient(service.url(), "Bo").outcomeOf(Ping{}), "ok");
    }

    void aPlayerHasAThousandGamesAgainstComputersAtMost()
    {
        TestService service({.rateLimits = true});
        TestClient ada(service.url(), "Ada");
        const InviteSend invitation{{{ada.id()}, {.bot = game::Level::Easy}}};
        GameId last;
        for (int count = 0; count < 1000; ++count) {
            service.advance(std::chrono::seconds(1));
            last = ada.call(invitation).game.id;
        }
        QVERIFY(ada.refusalOf(invitation).detail == "computer_games");
        ada.call(GameResign{last});
        QCOMPARE(ada.outcomeOf(invitation), "ok");
    }

    void strangersAreLimitedByAddress()
    {
        TestService service({.rateLimits = true});
        TestClient stranger(service.url());
        QCOMPARE(pingsAllowed(stranger), 600);
        QCOMPARE(stranger.outcomeOf(GamesList{}), "not_signed_in");
        QCOMPARE(TestClient(service.url()).outcomeOf(Ping{}), "rate_limited");
    }

    void anAddressMakesOnlySoManyAccountsButOldOnesStillSignIn()
    {
        TestService service({.rateLimits = true});
        TestClient client(service.url());
        const auto device = [](int number) {
            return AuthDevice{.secret = TestClient::secretOf(QString::number(number))};
        };
        for (int number = 0; number < 100; ++number)
            client.call(device(number));
        const Refusal refusal = client.refusalOf(device(100));
        QVERIFY(refusal.reason == "rate_limited");
        QCOMPARE(client.outcomeOf(device(0)), "ok");
        service.advance(milliseconds(refusal.retryAfter.value()));
        QCOMPARE(client.outcomeOf(device(100)), "ok");
    }

    void aClockSetBackLocksNobodyOut()
    {
        TestService service({.rateLimits = true});
        TestClient ada(service.url(), "Ada");
        ada.call(Ping{});
        service.advance(-std::chrono::hours(1));
        QCOMPARE(pingsAllowed(ada), 300);
    }

    void limitsCanBeLifted()
    {
        TestService service({.rateLimits = false});
        TestClient ada(service.url(), "Ada");
        QCOMPARE(pingsAllowed(ada), 1000);
    }

    void changesThatEveryoneIsToldOfHaveALimitOfTheirOwn()
    {
        TestService service({.rateLimits = true});
        TestClient ada(service.url(), "Ada");
        for (int number = 0; number < 40; ++number)
            ada.call(AccountRename{QStringLiteral("Ada %1").arg(number)});
        QCOMPARE(ada.outcomeOf(VacationSet{true}), "rate_limited");
        service.advance(milliseconds(ada.refusalOf(AccountRename{"Adela"}).retryAfter.value()));
        QCOMPARE(TestClient(service.url(), "Adela").outcomeOf(Ping{}), "ok");
        QCOMPARE(ada.outcomeOf(AccountRename{"Adele"}), "ok");
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
