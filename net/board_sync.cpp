#include "net/board_sync.h"

namespace net {

using protocol::Board;
using protocol::GameId;

BoardSync::BoardSync(Channel& channel, Connection& connection, const Status& status,
                     GameCache& games, BoardCache& boards)
    : m_channel(channel)
    , m_status(status)
    , m_games(games)
    , m_boards(boards)
{
    const auto startOver = [this] {
        for (auto& [game, watch] : m_watches)
            watch.revision.reset();
        refreshAll();
    };
    connect(&status, &Status::changed, this, startOver);
    connect(&games, &GameCache::cleared, this, startOver);
    connect(&games, &GameCache::changed, this, &BoardSync::refreshAll);
    // A fetch that failed gets another chance with each heartbeat.
    connect(&connection, &Connection::ponged, this, &BoardSync::refreshAll);
}

void BoardSync::watch(GameId game, const QObject* viewer)
{
    ++m_watches[game].viewers;
    connect(viewer, &QObject::destroyed, this, [this, game] { unwatch(game); });
    refresh(game);
}

void BoardSync::unwatch(GameId game)
{
    if (--m_watches.at(game).viewers > 0)
        return;
    m_watches.erase(game);
    if (m_status.isOnline())
        m_channel.call(protocol::GameClose{game}, this);
}

void BoardSync::markSeen(GameId game, int turn)
{
    m_boards.setSeen(game, turn);
    if (m_status.isOnline())
        m_channel.call(protocol::GameSeen{game, turn}, this);
}

void BoardSync::refreshAll()
{
    for (const auto& [game, watch] : m_watches)
        refresh(game);
}

void BoardSync::refresh(GameId game)
{
    const auto found = m_watches.find(game);
    if (found == m_watches.end() || found->second.fetching || !m_status.isOnline())
        return;
    const auto listed = m_games.find(game);
    if (found->second.revision >= (listed ? listed->revision : 0))
        return;
    found->second.fetching = true;
    m_channel.call(protocol::GameOpen{game}, this, [this, game](const Answer<Board>& board) {
        board ? onOpened(*board) : onFailed(game, board.error());
    });
}

void BoardSync::onOpened(const Board& board)
{
    if (!m_boards.content(board.pins.content))
        return fetchPin(board.pins.content, board);
    if (!m_boards.map(board.pins.map))
        return fetchPin(board.pins.map, board);

    const GameId game = board.game.id;
    if (const auto found = m_watches.find(game); found != m_watches.end()) {
        found->second.fetching = false;
        found->second.revision = board.game.revision;
    }
    // The service has not heard of turns that were watched offline.
    const int seen = m_boards.seen(game);
    if (!board.unseen.empty() && board.unseen.front().turn < seen)
        markSeen(game, seen);
    m_boards.store(board);
    m_games.store(board.game);
    refresh(game);
}

void BoardSync::fetchPin(const std::string& hash, const Board& board)
{
    m_channel.call(protocol::PinGet{hash}, this, [this, hash, board](const auto& pin) {
        if (!pin)
            return onFailed(board.game.id, pin.error());
        m_boards.storePin(hash, pin->text);
        if (hash == board.pins.content ? !m_boards.content(hash) : !m_boards.map(hash))
            return onFailed(board.game.id, Channel::unreadable(tr("its heroes or its map")));
        onOpened(board);
    });
}

void BoardSync::onFailed(GameId game, const protocol::Error& error)
{
    if (const auto found = m_watches.find(game); found != m_watches.end())
        found->second.fetching = false;
    if (m_channel.isOpen())
        emit failed(game, error);
}

} // namespace net
