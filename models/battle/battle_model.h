#pragma once

#include "models/battle/board_model.h"
#include "models/battle/feed.h"
#include "models/battle/note_model.h"
#include "models/battle/panel_model.h"
#include "models/battle/playback.h"
#include "models/battle/standing.h"
#include "models/shell/screen_model.h"

namespace models::battle {

/// Joins the parts of the battle. The board shows the playback's frame while there is one, and the
/// plan otherwise; the plan always starts from the newest board, so watching cannot disturb it.
class BattleModel : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString gameId MEMBER m_gameId NOTIFY gameIdChanged REQUIRED FINAL)
    /// Set this for a game that is not played by post. It must last as long as the battle.
    Q_PROPERTY(models::battle::Feed* feed MEMBER m_feed NOTIFY gameIdChanged FINAL)
    Q_PROPERTY(models::battle::Standing standing READ standing NOTIFY standingChanged FINAL)
    Q_PROPERTY(models::battle::TurnControls* controls READ controls CONSTANT FINAL)
    Q_PROPERTY(models::battle::Playback* playback READ playback CONSTANT FINAL)
    Q_PROPERTY(models::battle::BoardModel* board READ board CONSTANT FINAL)
    Q_PROPERTY(models::battle::PanelModel* panels READ panels CONSTANT FINAL)
    Q_PROPERTY(models::battle::NoteModel* note READ note CONSTANT FINAL)

public:
    explicit BattleModel(QObject* parent = nullptr);
    ~BattleModel() override;

    Q_INVOKABLE void send();
    Q_INVOKABLE void resign();
    /// To another game in which it is the player's turn, or else to the list.
    Q_INVOKABLE void moveOn();

    Standing standing() const { return m_standing; }
    TurnControls* controls() { return &m_controls; }
    Playback* playback() { return &m_playback; }
    BoardModel* board() { return &m_board; }
    PanelModel* panels() { return &m_panels; }
    NoteModel* note() { return &m_note; }

signals:
    void gameIdChanged();
    void standingChanged();

private:
    void start() override;
    void takeNews();
    /// The other sides' last turns, whether they were watched on this visit or an earlier one.
    void offerReplay();
    void onPlanned(const Frames& frames);
    void updateControls();
    void show();
    void showLog();

    QString m_gameId;
    std::unique_ptr<Feed> m_postFeed;
    Feed* m_feed = nullptr;
    Standing m_standing;
    TurnControls m_controls{this};
    Playback m_playback{this};
    BoardModel m_board{this};
    PanelModel m_panels{this};
    NoteModel m_note{this};
};

} // namespace models::battle
