#pragma once

#include "models/shell/screen_model.h"
#include "net/lookup.h"
#include "protocol/players.h"

namespace models {

struct Favourite {
    Q_GADGET
    Q_PROPERTY(QString hero MEMBER hero)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(int games MEMBER games)

public:
    QString hero;
    QString name;
    int games = 0;

    QString key() const { return hero; }
    bool operator==(const Favourite&) const = default;
};

/// A player's stat card.
class CardModel : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString playerId MEMBER m_playerId NOTIFY changed REQUIRED FINAL)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed FINAL)
    Q_PROPERTY(QString avatar MEMBER m_avatar NOTIFY changed FINAL)
    Q_PROPERTY(int relation MEMBER m_relation NOTIFY changed FINAL)
    /// Online, on vacation, or how the two players stand to each other.
    Q_PROPERTY(QString remark MEMBER m_remark NOTIFY changed FINAL)
    /// Said in place of the figures while there are none.
    Q_PROPERTY(QString absence MEMBER m_absence NOTIFY changed FINAL)
    Q_PROPERTY(int rating MEMBER m_rating NOTIFY changed FINAL)
    Q_PROPERTY(QList<int> history MEMBER m_history NOTIFY changed FINAL)
    /// Wins, losses and draws.
    Q_PROPERTY(QList<int> record MEMBER m_record NOTIFY changed FINAL)
    Q_PROPERTY(QList<int> headToHead MEMBER m_headToHead NOTIFY changed FINAL)
    Q_PROPERTY(models::GadgetList* favourites READ favourites CONSTANT FINAL)

public:
    using ScreenModel::ScreenModel;

    GadgetList* favourites() { return &m_favourites; }

signals:
    void changed();

private:
    void start() override;
    void refresh();
    void takeFigures(const protocol::PlayerProfile& profile);
    QString remark() const;

    net::Lookup<protocol::PlayersProfile> m_profile;
    QString m_playerId;
    QString m_name;
    QString m_avatar;
    int m_relation = 0;
    QString m_remark;
    QString m_absence;
    int m_rating = 0;
    QList<int> m_history;
    QList<int> m_record{0, 0, 0};
    QList<int> m_headToHead{0, 0, 0};
    RowList<Favourite> m_favourites{this};
};

} // namespace models
