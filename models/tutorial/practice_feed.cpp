#include "models/tutorial/practice_feed.h"

#include "game/referee.h"
#include "game/secrets.h"
#include "models/tutorial/practice.h"

namespace models::tutorial {

PracticeFeed::PracticeFeed(QObject* parent)
    : Feed(parent)
    , m_state(practiceOpening())
{
}

void PracticeFeed::seat(const protocol::Player& player)
{
    m_game = protocol::Game{.seats = {{.player = player}, {.bot = game::Level::Easy, .team = 1}}};
    publish({});
}

game::Rules PracticeFeed::rules() const
{
    return practiceRules();
}

void PracticeFeed::send(const game::Actions& actions)
{
    if (actions != m_expected)
        return emit returned();

    m_state = game::playTurn(rules(), m_state, actions).value().state;
    protocol::Board board;
    if (m_state.activeSeat()) {
        const game::Step answer = game::playTurn(rules(), m_state, practiceAnswer()).value();
        board.before = game::seenBy(m_state, learner);
        board.unseen = {{m_state.flow.turn, game::seenBy(answer.events, learner)}};
        m_state = answer.state;
    }
    publish(board);
}

void PracticeFeed::publish(protocol::Board board)
{
    m_game->turn = m_state.flow.turn;
    m_game->active = m_state.activeSeat();
    board.game = *m_game;
    board.view = game::seenBy(m_state, learner);
    m_board = std::move(board);
    emit changed();
}

} // namespace models::tutorial
