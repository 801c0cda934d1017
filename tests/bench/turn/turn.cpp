#include "base/open_files.h"
#include "base/sql/database.h"
#include "tests/bench/benchmark.h"
#include "tests/bench/turn/crowd.h"
#include "tests/bench/turn/pair.h"
#include "tests/bench/usage.h"
#include "tests/support/server_process.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <QTimer>

#include <cmath>

namespace bench {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;

constexpr auto pace = 5ms;

struct Phase {
    int turns = 0;
    double cpu_us_per_turn = 0;
    double turns_per_second = 0;
    double p50_ms = 0;
    double p99_ms = 0;
    SPELLPOST_FIELDS(turns, cpu_us_per_turn, turns_per_second, p50_ms, p99_ms)
};

struct Figures {
    int pairs = 0;
    double actions_per_turn = 0;
    Phase flat_out;
    Phase paced;
    qint64 memory_kib = 0;
    int idle_sockets = 0;
    double kib_per_idle_socket = 0;
    Phase paced_beside_idle;
    SPELLPOST_FIELDS(pairs, actions_per_turn, flat_out, paced, memory_kib, idle_sockets,
                     kib_per_idle_socket, paced_beside_idle)
};

double rounded(double value)
{
    return std::round(value * 100) / 100;
}

/// A fresh `spellpost-server` with pairs playing on it.
class Arena {
public:
    QUrl url() const { return m_server.url(); }
    qint64 memory() { return residentKiB(m_server.process().processId()); }

    /// Gives the mean number of actions in a turn.
    double seat(int pairs, int turnsEach)
    {
        sql::Database db(m_folder.filePath("service.sqlite"), sql::Durability::Eventual);
        double actions = 0;
        for (int number = 0; number < pairs; ++number)
            actions += m_pairs.emplace_back(url(), db, number, turnsEach).meanActions();
        return actions / pairs;
    }

    /// Each pair sends its next turn as soon as the last is answered.
    Phase flatOut(int turnsEach)
    {
        for (Pair& pair : m_pairs)
            QTimer::singleShot(0, [this, &pair, turnsEach] { send(pair, turnsEach); });
        return measure(turnsEach * static_cast<int>(m_pairs.size()));
    }

    Phase paced(int turns)
    {
        QTimer timer;
        timer.setTimerType(Qt::PreciseTimer);
        timer.callOnTimeout([this, turns, sent = 0]() mutable {
            Pair& pair = m_pairs[sent % m_pairs.size()];
            if (sent < turns && !pair.busy()) {
                send(pair, 1);
                ++sent;
            }
        });
        timer.start(pace);
        return measure(turns);
    }

private:
    void send(Pair& pair, int turns)
    {
        pair.sendTurn([this, &pair, turns](std::optional<nanoseconds> waited) {
            m_refused = m_refused || !waited;
            m_waits.push_back(waited.value_or(0ns));
            if (turns > 1)
                send(pair, turns - 1);
        });
    }

    Phase measure(int turns)
    {
        const qint64 process = m_server.process().processId();
        const nanoseconds cpuBefore = cpuTime(process);
        QElapsedTimer clock;
        clock.start();
        m_waits.clear();
        while (std::ssize(m_waits) < turns) {
            const std::size_t answered = m_waits.size();
            support::waitUntil("a turn's reply", [&] { return m_waits.size() > answered; });
        }
        const nanoseconds elapsed(clock.nsecsElapsed());
        const nanoseconds cpu = cpuTime(process) - cpuBefore;
        if (m_refused)
            throw std::runtime_error("The service refused a planned turn.");

        std::ranges::sort(m_waits);
        return {turns, rounded(cpu / 1.0us / turns), rounded(turns / (elapsed / 1.0s)),
                rounded(m_waits[turns / 2] / 1.0ms),
                rounded(m_waits[m_waits.size() * 99 / 100] / 1.0ms)};
    }

    QTemporaryDir m_folder;
    support::ServerProcess m_server{QCoreApplication::applicationDirPath(), m_folder.path()};
    std::deque<Pair> m_pairs;
    std::vector<nanoseconds> m_waits;
    bool m_refused = false;
};

Figures measureAll(int pairs, int turnsEach, int pacedTurns, int idle)
{
    Figures figures{.pairs = pairs, .idle_sockets = idle};
    const int pacedEach = pacedTurns / pairs + 1;
    {
        Arena arena;
        figures.actions_per_turn = rounded(arena.seat(pairs, turnsEach + pacedEach));
        qInfo("Flat out...");
        figures.flat_out = arena.flatOut(turnsEach);
        qInfo("Paced...");
        figures.paced = arena.paced(pacedTurns);
        figures.memory_kib = arena.memory();
    }

    // Another server, because memory that the first has freed would hide what a socket costs.
    Arena arena;
    arena.seat(pairs, pacedEach);
    qInfo("Paced beside idle sockets...");
    const qint64 memoryBefore = arena.memory();
    const Crowd crowd(arena.url(), idle);
    figures.kib_per_idle_socket =
        rounded(static_cast<double>(arena.memory() - memoryBefore) / idle);
    figures.paced_beside_idle = arena.paced(pacedTurns);
    return figures;
}

Result<json::Raw> run(const QCommandLineParser& parser)
{
    const auto pairs = countOption(parser, "pairs", 2000);
    const auto turns = countOption(parser, "turns", 1000);
    const auto seconds = countOption(parser, "seconds", 600);
    const auto idle = countOption(parser, "idle", 20'000);
    for (const Result<int>& option : {pairs, turns, seconds, idle}) {
        if (!option)
            return failure(option.error());
    }
    allowManyFiles();
    try {
        const auto pacedTurns = static_cast<int>(*seconds * 1s / pace);
        return json::Raw{json::write(measureAll(*pairs, *turns, pacedTurns, *idle))};
    } catch (const std::exception& error) {
        return failure(QString::fromUtf8(error.what()));
    }
}

const Registration registration(
    {"turn",
     "A turn through the socket of a real spellpost-server: its CPU, delay and memory.",
     {{"pairs", "Pairs of players. Default: 200.", "N", "200"},
      {"turns", "Turns that each pair plays flat out. Default: 96.", "N", "96"},
      {"seconds", "The length of each run at 200 turns a second. Default: 5.", "N", "5"},
      {"idle", "Idle sockets beside the last run. Default: 5000.", "N", "5000"}},
     run});

} // namespace
} // namespace bench
