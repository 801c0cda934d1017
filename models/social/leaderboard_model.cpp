#include "models/social/leaderboard_model.h"

#include "models/social/person.h"
#include "models/texts/refusal_text.h"

namespace models {

void LeaderboardModel::show(bool friendsOnly, int page)
{
    m_friendsOnly = friendsOnly;
    m_page = std::clamp(page, 0, m_pages - 1);
    m_board.follow(session(), {m_friendsOnly, m_page}, [this] { refresh(); });
}

void LeaderboardModel::refresh()
{
    const auto& board = m_board.reply();
    const auto& problem = m_board.problem();
    std::vector<RankRow> rows;
    if (board) {
        for (const protocol::Standing& standing : board->standings)
            rows.push_back(rowOf(standing, static_cast<int>(rows.size())));
        m_own.assign({rowOf(board->own, 0)});
        m_pages = 1 + std::max(0, board->total - 1) / protocol::leaderboardPageSize;
        m_ownPage = board->ownPage.value_or(-1);
    }
    m_rows.assign(rows);

    if (problem)
        m_remark = (board ? tr("These figures may be old. %1")
                          : tr("The leaderboard comes from the service. %1"))
                       .arg(RefusalText::of(*problem));
    else if (!board)
        m_remark = tr("Fetching the leaderboard…");
    else
        m_remark = rows.empty() ? tr("Nobody has finished a rated game yet. Be the first.") : "";
    emit changed();
}

RankRow LeaderboardModel::rowOf(const protocol::Standing& standing, int line) const
{
    return {line,
            standing.rank.value_or(0),
            standing.player.id.text(),
            standing.player.name,
            avatarOf(standing.player),
            standing.rating,
            tr("%L1 won · %L2 lost · %L3 drawn")
                .arg(standing.wins)
                .arg(standing.losses)
                .arg(standing.draws),
            standing.player.id == session().account.id()};
}

} // namespace models
