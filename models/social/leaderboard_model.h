#pragma once

#include "models/shell/screen_model.h"
#include "net/lookup.h"
#include "protocol/players.h"

namespace models {

struct RankRow {
    Q_GADGET
    Q_PROPERTY(int rank MEMBER rank)
    Q_PROPERTY(QString playerId MEMBER playerId)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString avatar MEMBER avatar)
    Q_PROPERTY(int rating MEMBER rating)
    Q_PROPERTY(QString record MEMBER record)
    Q_PROPERTY(bool own MEMBER own)

public:
    /// Its line on the page, so that turning the page changes rows instead of replacing them.
    int line = 0;
    /// 0 for a player with no rated game.
    int rank = 0;
    QString playerId;
    QString name;
    QString avatar;
    int rating = 0;
    QString record;
    bool own = false;

    int key() const { return line; }
    bool operator==(const RankRow&) const = default;
};

class LeaderboardModel : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool friendsOnly MEMBER m_friendsOnly NOTIFY changed FINAL)
    /// From 0.
    Q_PROPERTY(int page MEMBER m_page NOTIFY changed FINAL)
    Q_PROPERTY(int pages MEMBER m_pages NOTIFY changed FINAL)
    /// The page on which the player's rank begins, or -1. Equal ratings share a rank.
    Q_PROPERTY(int ownPage MEMBER m_ownPage NOTIFY changed FINAL)
    /// Why there are no rows, or why they may be old.
    Q_PROPERTY(QString remark MEMBER m_remark NOTIFY changed FINAL)
    Q_PROPERTY(models::GadgetList* rows READ rows CONSTANT FINAL)
    /// One row, once it is known.
    Q_PROPERTY(models::GadgetList* own READ own CONSTANT FINAL)

public:
    using ScreenModel::ScreenModel;

    GadgetList* rows() { return &m_rows; }
    GadgetList* own() { return &m_own; }

    Q_INVOKABLE void show(bool friendsOnly, int page);

signals:
    void changed();

private:
    void start() override { show(false, 0); }
    void refresh();
    RankRow rowOf(const protocol::Standing& standing, int line) const;

    net::Lookup<protocol::LeaderboardGet> m_board;
    bool m_friendsOnly = false;
    int m_page = 0;
    int m_pages = 1;
    int m_ownPage = -1;
    QString m_remark;
    RowList<RankRow> m_rows{this};
    RowList<RankRow> m_own{this};
};

} // namespace models
