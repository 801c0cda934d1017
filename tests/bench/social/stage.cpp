#include "tests/bench/social/stage.h"

#include "tests/bench/usage.h"
#include "tests/support/population.h"

#include <QCoreApplication>

namespace bench {

Stage::Stage(int players)
    : m_server(QCoreApplication::applicationDirPath(), m_folder.path())
    , m_players(support::addRatedPlayers(databaseFile(), players))
{
}

double Stage::cost(int operations, const std::function<void()>& work)
{
    const qint64 process = m_server.process().processId();
    const std::chrono::nanoseconds before = cpuTime(process);
    work();
    const std::chrono::duration<double, std::micro> spent = cpuTime(process) - before;
    return std::round(spent.count() / operations);
}

void Stage::awaitAll(support::TestClient& client, const QList<qint64>& requests)
{
    for (const qint64 request : requests) {
        if (const QString outcome = client.outcome(request); outcome != "ok")
            throw std::runtime_error("The service refused a request: " + outcome.toStdString());
    }
}

} // namespace bench
