#pragma once

#include "models/battle/board_model.h"
#include "models/battle/journal.h"
#include "models/battle/log_model.h"
#include "models/battle/note_model.h"
#include "models/battle/panel_model.h"
#include "models/battle/playback.h"
#include "models/shell/screen_model.h"

namespace models::battle {

/// What the battle and the replay share: one game's board, and all that stands around it.
class TableModel : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is a battle or a replay")
    Q_PROPERTY(QString gameId MEMBER m_gameId NOTIFY gameIdChanged REQUIRED FINAL)
    Q_PROPERTY(models::battle::TurnControls* controls READ controls CONSTANT FINAL)
    Q_PROPERTY(models::battle::Playback* playback READ playback CONSTANT FINAL)
    Q_PROPERTY(models::battle::BoardModel* board READ board CONSTANT FINAL)
    Q_PROPERTY(models::battle::PanelModel* panels READ panels CONSTANT FINAL)
    Q_PROPERTY(models::battle::NoteModel* note READ note CONSTANT FINAL)
    Q_PROPERTY(models::GadgetList* log READ log CONSTANT FINAL)
    /// How many have been played, as far as the history is known.
    Q_PROPERTY(int turns READ turns NOTIFY journalChanged FINAL)

public:
    using ScreenModel::ScreenModel;

    TurnControls* controls() { return &m_controls; }
    Playback* playback() { return &m_playback; }
    BoardModel* board() { return &m_board; }
    PanelModel* panels() { return &m_panels; }
    NoteModel* note() { return &m_note; }
    LogModel* log() { return &m_log; }
    int turns() const { return m_journal.turns(); }

signals:
    void gameIdChanged();
    void journalChanged();

protected:
    protocol::GameId gameId() const { return protocol::GameId::fromText(m_gameId); }
    /// Keeps the journal up to date from now on. The controls must have begun.
    void followHistory();
    /// Shows the playback's frame while there is one, and the plan otherwise. Gives the moment
    /// that the panels show.
    Situation showTable(const protocol::Game& game);

    TurnControls m_controls{this};
    Playback m_playback{this};
    BoardModel m_board{this};
    Journal m_journal;

private:
    void readHistory(protocol::GameId game);
    void showLog();

    QString m_gameId;
    PanelModel m_panels{this};
    NoteModel m_note{this};
    LogModel m_log{this};
};

} // namespace models::battle
