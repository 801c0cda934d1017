#pragma once

#include "game/rules.h"
#include "protocol/envelope.h"
#include "protocol/playing.h"

#include <QObject>

#include <chrono>

namespace net {
class Session;
}

namespace models::battle {

/// One game as the cache, the drafts and the outbox have it: the battle's only tie to them.
class Feed : public QObject {
    Q_OBJECT

public:
    Feed(net::Session& session, protocol::GameId id);

    /// The newest that is known, which may be newer than the board.
    const std::optional<protocol::Game>& game() const { return m_game; }
    const std::optional<protocol::Board>& board() const { return m_board; }
    /// The last board that brought turns to watch, even if they were watched on an earlier visit.
    std::optional<protocol::Board> lastNews() const;
    /// Only with a board.
    game::Rules rules() const { return {*m_content, *m_map}; }
    QStringList names() const;
    /// What was planned on the board's turn, whether it has been sent or not.
    game::Actions draft() const;

    /// Whether turns have been played that the board does not show.
    bool isBehind() const;
    bool canPlan() const;
    bool canResign() const;
    bool isSending() const;
    bool isResigning() const;
    bool isOffline() const;
    /// Why the board could not be fetched.
    const std::optional<protocol::Error>& failure() const { return m_failure; }
    std::optional<std::chrono::milliseconds> timeLeft() const;
    /// Another game in which the player has a turn to make.
    std::optional<protocol::GameId> nextGame() const { return m_nextGame; }

    void saveDraft(const game::Actions& actions);
    void send(const game::Actions& actions);
    void resign();
    void markSeen();

signals:
    void changed();

private:
    void readGame();
    void readBoard();

    net::Session& m_session;
    protocol::GameId m_id;
    std::optional<protocol::Game> m_game;
    std::optional<protocol::Board> m_board;
    std::shared_ptr<const game::Content> m_content;
    std::shared_ptr<const game::Map> m_map;
    std::optional<protocol::Error> m_failure;
    std::optional<protocol::GameId> m_nextGame;
};

} // namespace models::battle
