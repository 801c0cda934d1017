#pragma once

#include "base/json_text.h"
#include "models/shell/screen_model.h"

namespace net {
struct Letter;
}

namespace models::editor {

/// Starts a game on one of the player's maps with a computer in each other seat, and opens it over
/// the editor.
class MapTrial : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int mapNumber MEMBER m_number NOTIFY changed REQUIRED FINAL)
    /// The game::Objective that was chosen if the map supports it, or else one that it does.
    Q_PROPERTY(int objective MEMBER m_objective NOTIFY changed FINAL)
    Q_PROPERTY(bool ready MEMBER m_ready NOTIFY changed FINAL)
    /// Why it cannot be tried, or else what happens next.
    Q_PROPERTY(QString remark MEMBER m_remark NOTIFY changed FINAL)

public:
    using ScreenModel::ScreenModel;

    Q_INVOKABLE void chooseObjective(int objective);
    Q_INVOKABLE void play();

signals:
    void changed();

private:
    void start() override;
    void refresh();
    void onDelivered(const net::Letter& letter, json::Value result);

    int m_number = 0;
    int m_objective = 0;
    bool m_ready = false;
    QString m_remark;
    QString m_letter;
};

} // namespace models::editor
