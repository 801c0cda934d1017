#pragma once

#include "models/battle/panel_rows.h"
#include "models/battle/situation.h"
#include "protocol/history.h"

#include <span>

namespace models::battle {

/// A game's history, worked through: how things stood before each turn, and the lines of its log.
class Journal {
public:
    struct Moment {
        game::View view;
        /// By SeatIndex, once the game is over.
        std::vector<game::Cards> hands;
        /// How much of the log comes before.
        qsizetype lines = 0;
    };

    /// Works through only what is new. `now` gives the rules and the names.
    void read(const Situation& now, protocol::History history);

    bool isEmpty() const { return m_moments.empty(); }
    int turns() const { return static_cast<int>(m_history.turns.size()); }
    /// `turn` goes up to turns(), which gives the latest moment.
    const Moment& before(int turn) const { return m_moments.at(turn); }
    const game::Events& events(int turn) const { return m_history.turns.at(turn).events; }
    /// As much as is known of what came before that turn.
    std::span<const LineRow> log(int turn) const;

private:
    void addTurn(const Situation& now, const game::Events& events);

    protocol::History m_history;
    std::vector<Moment> m_moments;
    QList<LineRow> m_log;
};

} // namespace models::battle
