#pragma once

#include "service/core/transaction.h"

#include <QSet>
#include <QThreadPool>

namespace service {

class Server;
class Writer;

/// Plays the computers' turns. They think on a thread of their own, from their seat's view alone.
class Computers {
public:
    Computers(Writer& writer, Server& server);
    /// Waits for the one turn being thought about, and forgets the rest.
    ~Computers();
    Q_DISABLE_COPY_MOVE(Computers)

    /// Harmless if no computer is on turn there, or if it is thinking already.
    void wake(GameId game);

private:
    struct Problem;
    struct Plan;

    void pose(Transaction& tx, GameId id);
    void think(const Problem& problem);
    void play(const Plan& plan);

    Writer& m_writer;
    Server& m_server;
    QSet<GameId> m_thinking;
    QThreadPool m_pool;
};

/// Picks up the turns that a restart or a failed commit has left unplayed.
void wakeAllComputers(Transaction& tx);

} // namespace service
