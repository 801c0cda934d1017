#include "models/battle/journal.h"

#include "game/secrets.h"
#include "models/battle/chronicle.h"

namespace models::battle {

void Journal::read(const Situation& now, protocol::History history)
{
    // The latest turn grows when someone leaves, and a restored service may have forgotten some.
    const bool continues = history.revealed == m_history.revealed
        && history.opening == m_history.opening && std::ssize(history.turns) >= turns();
    const int kept = continues ? std::max(0, turns() - 1) : 0;
    m_history = std::move(history);
    if (kept > 0) {
        m_moments.resize(kept + 1);
        m_log.resize(m_moments.back().lines);
    } else {
        const game::View& opening = m_history.opening.value();
        m_log.clear();
        Chronicle::record(m_log, now.with(opening), game::TurnBegan{opening.flow.active, 1});
        m_moments = {{opening, m_history.hands, m_log.size()}};
    }
    for (int turn = kept; turn < turns(); ++turn)
        addTurn(now, events(turn));
}

void Journal::addTurn(const Situation& now, const game::Events& events)
{
    Moment next = m_moments.back();
    for (const game::Event& event : events) {
        Chronicle::record(m_log, now.with(next.view), event);
        game::apply(next.view, event);
        for (game::SeatIndex seat; seat.value < std::ssize(next.hands); ++seat.value)
            game::changeHand(next.view, seat, next.hands[seat.value], event);
    }
    next.lines = m_log.size();
    m_moments.push_back(std::move(next));
}

std::span<const LineRow> Journal::log(int turn) const
{
    if (isEmpty())
        return {};
    return {m_log.data(), static_cast<std::size_t>(before(std::min(turn, turns())).lines)};
}

} // namespace models::battle
