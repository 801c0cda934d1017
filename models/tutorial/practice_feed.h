#pragma once

#include "game/state.h"
#include "models/battle/feed.h"

namespace models::tutorial {

/// Referees the practice game on this computer. It takes only the turn that it expects, since the
/// opponent's script fits no other.
class PracticeFeed : public models::battle::Feed {
    Q_OBJECT

public:
    explicit PracticeFeed(QObject* parent);

    void seat(const protocol::Player& player);
    void expect(std::optional<game::Actions> turn) { m_expected = std::move(turn); }

    const std::optional<protocol::Game>& game() const override { return m_game; }
    const std::optional<protocol::Board>& board() const override { return m_board; }
    game::Rules rules() const override;
    bool canPlan() const override { return m_state.activeSeat().has_value(); }
    void send(const game::Actions& actions) override;

signals:
    /// A turn was sent and not played. The plan stays as it was.
    void returned();

private:
    void publish(protocol::Board board);

    game::State m_state;
    std::optional<game::Actions> m_expected;
    std::optional<protocol::Game> m_game;
    std::optional<protocol::Board> m_board;
};

} // namespace models::tutorial
