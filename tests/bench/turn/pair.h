#pragma once

#include "game/random.h"
#include "service/store/store.h"
#include "tests/support/test_client.h"

#include <QElapsedTimer>

#include <deque>

namespace bench {

/// Two players with whole games planned ahead, so that a measured turn is one request and no more.
class Pair {
public:
    /// Starts games with random parties until they hold this many turns. They are planned from the
    /// openings in the service's own database, where the decks can be seen.
    Pair(const QUrl& url, sql::Database& db, int number, int turns);

    /// `done` gets the time until the reply, or nothing for a refusal.
    void sendTurn(std::function<void(std::optional<std::chrono::nanoseconds>)> done);
    bool busy() const { return static_cast<bool>(m_done); }
    /// Of the planned turns.
    double meanActions() const { return m_meanActions; }

private:
    struct Turn {
        QWebSocket* socket = nullptr;
        QString frame;
    };

    int planGame(sql::Database& db, game::Random& random);
    void receive(const QString& frame);

    support::TestClient m_waiter;
    support::TestClient m_joiner;
    std::deque<Turn> m_turns;
    double m_meanActions = 0;
    QElapsedTimer m_sent;
    std::function<void(std::optional<std::chrono::nanoseconds>)> m_done;
};

} // namespace bench
