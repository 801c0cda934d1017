#pragma once

#include "tests/support/server_process.h"
#include "tests/support/test_client.h"

#include <QTemporaryDir>

namespace bench {

/// A fresh `spellpost-server` whose database holds many rated players.
class Stage {
public:
    explicit Stage(int players);

    QUrl url() const { return m_server.url(); }
    QString databaseFile() const { return m_folder.filePath("service.sqlite"); }
    const std::vector<protocol::PlayerId>& players() const { return m_players; }

    /// The service's CPU for `work`, in microseconds for each of its operations.
    double cost(int operations, const std::function<void()>& work);
    /// Of a request, which is made from its number. Several are kept in flight, as on a busy
    /// service, so that waking from sleep is not most of what is measured.
    template <class Make>
    double costOfRequest(support::TestClient& client, int count, Make make)
    {
        return cost(count, [&] {
            QList<qint64> waiting;
            for (int number = 0; number < count; ++number) {
                waiting << client.post(make(number));
                if (waiting.size() == inFlight || number == count - 1)
                    awaitAll(client, std::exchange(waiting, {}));
            }
        });
    }

    static void awaitAll(support::TestClient& client, const QList<qint64>& requests);

private:
    static constexpr int inFlight = 16;

    QTemporaryDir m_folder;
    support::ServerProcess m_server;
    std::vector<protocol::PlayerId> m_players;
};

} // namespace bench
