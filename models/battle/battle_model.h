#pragma once

#include "models/battle/feed.h"
#include "models/battle/standing.h"
#include "models/battle/table_model.h"

namespace models::battle {

/// Plays a game. The plan always starts from the newest board, so watching cannot disturb it.
class BattleModel : public models::battle::TableModel {
    Q_OBJECT
    QML_ELEMENT
    /// Set this for a game that is not played by post. It must last as long as the battle.
    Q_PROPERTY(models::battle::Feed* feed MEMBER m_feed NOTIFY feedChanged FINAL)
    Q_PROPERTY(models::battle::Standing standing READ standing NOTIFY standingChanged FINAL)

public:
    explicit BattleModel(QObject* parent = nullptr);
    ~BattleModel() override;

    Q_INVOKABLE void send();
    Q_INVOKABLE void resign();
    /// To another game in which it is the player's turn, or else to the list.
    Q_INVOKABLE void moveOn();

    Standing standing() const { return m_standing; }

signals:
    void feedChanged();
    void standingChanged();

private:
    void start() override;
    void takeNews();
    void onPlanned(const Frames& frames);
    void updateControls();
    void show();

    std::unique_ptr<Feed> m_postFeed;
    Feed* m_feed = nullptr;
    bool m_catchingUp = false;
    Standing m_standing;
};

} // namespace models::battle
