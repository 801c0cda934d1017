#include "base/open_files.h"
#include "protocol/names.h"
#include "tests/bench/benchmark.h"
#include "tests/bench/social/stage.h"
#include "tests/bench/turn/crowd.h"
#include "tests/support/population.h"
#include "tests/support/test_circle.h"

namespace bench {
namespace {

using namespace protocol;
using support::TestClient;

constexpr int requests = 800;

/// Microseconds of the service's CPU.
struct Costs {
    int players = 0;
    double new_account_and_socket = 0;
    double request_and_acceptance = 0;
    double list_of_50_games = 0;
    double list_of_1000_friends = 0;
    double search = 0;
    double leaderboard_first_page = 0;
    double leaderboard_deep_page = 0;
    double leaderboard_of_1000_friends = 0;
    SPELLPOST_FIELDS(players, new_account_and_socket, request_and_acceptance, list_of_50_games,
                     list_of_1000_friends, search, leaderboard_first_page, leaderboard_deep_page,
                     leaderboard_of_1000_friends)
};

struct Figures {
    std::vector<Costs> cpu_us;
    SPELLPOST_FIELDS(cpu_us)
};

double newAccounts(Stage& stage)
{
    constexpr int accounts = 2000;
    std::optional<Crowd> crowd;
    return stage.cost(accounts, [&] { crowd.emplace(stage.url(), accounts); });
}

/// Everyone is connected, and befriends a few others. All ask at once, then all accept.
double friendships(Stage& stage)
{
    constexpr int size = 200;
    constexpr int rounds = 3;
    std::deque<TestClient> clients;
    for (int number = 0; number < size; ++number)
        clients.emplace_back(stage.url(), QStringLiteral("Asker %1").arg(number));
    const auto addAll = [&](int distance) {
        QList<qint64> sent;
        for (int number = 0; number < size; ++number) {
            const PlayerId other = clients[(number + distance) % size].id();
            sent << clients[number].post(FriendsAdd{{other}}, QString::number(distance));
        }
        for (int number = 0; number < size; ++number)
            Stage::awaitAll(clients[number], {sent[number]});
    };
    return stage.cost(size * rounds, [&] {
        for (int distance = 1; distance <= rounds; ++distance) {
            addAll(distance);
            addAll(size - distance);
        }
    });
}

Costs measure(int players)
{
    qInfo("With %d players...", players);
    Stage stage(players);
    TestClient me(stage.url(), "Me");
    TestClient rival(stage.url(), "Rival");
    for (int games = 0; games < 50; ++games)
        support::startDuel(rival, me);
    me.heard<GameChanged>();
    support::addToFriendList(stage.databaseFile(), me.id(),
                             {stage.players().begin(), stage.players().begin() + 1000});

    const int pages = players / leaderboardPageSize;
    const auto cost = [&](int count, auto make) { return stage.costOfRequest(me, count, make); };
    return {players,
            newAccounts(stage),
            friendships(stage),
            cost(requests, [](int) { return GamesList{}; }),
            cost(requests / 5, [](int) { return FriendsList{}; }),
            cost(requests, [](int n) { return PlayersSearch{suggestName(n).left(1 + n % 5)}; }),
            cost(requests, [](int) { return LeaderboardGet{}; }),
            cost(requests, [pages](int n) { return LeaderboardGet{.page = n * 397 % pages}; }),
            cost(requests / 5, [](int) { return LeaderboardGet{.friends = true}; })};
}

Result<json::Raw> run(const QCommandLineParser& parser)
{
    const auto thousands = countOption(parser, "thousands", 1000);
    if (!thousands)
        return failure(thousands.error());
    allowManyFiles();
    try {
        const int players = *thousands * 1000;
        const Figures figures{{measure(std::max(players / 10, 1000)), measure(players)}};
        return json::Raw{json::write(figures)};
    } catch (const std::exception& error) {
        return failure(QString::fromUtf8(error.what()));
    }
}

const Registration registration(
    {"social",
     "Accounts, friends, search and the leaderboard on a real spellpost-server: their CPU.",
     {{"thousands", "Thousands of players, measured after a tenth of them. Default: 100.", "N",
       "100"}},
     run});

} // namespace
} // namespace bench
