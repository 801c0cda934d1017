#pragma once

#include "models/invitation/setup_view.h"
#include "models/shell/screen_model.h"

namespace models {

/// An invitation that has been sent: its answers so far, and the player's own.
class InvitationReader : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString gameId MEMBER m_gameId NOTIFY changed REQUIRED FINAL)
    Q_PROPERTY(models::SetupView* setup READ setup CONSTANT FINAL)
    Q_PROPERTY(QString heading MEMBER m_heading NOTIFY changed FINAL)
    Q_PROPERTY(QString remark MEMBER m_remark NOTIFY changed FINAL)
    Q_PROPERTY(bool canAccept MEMBER m_canAccept NOTIFY changed FINAL)
    Q_PROPERTY(bool canDecline MEMBER m_canDecline NOTIFY changed FINAL)
    Q_PROPERTY(bool canReopen MEMBER m_canReopen NOTIFY changed FINAL)

public:
    using ScreenModel::ScreenModel;

    SetupView* setup() { return &m_setup; }

    /// With the remembered party.
    Q_INVOKABLE void accept();
    Q_INVOKABLE void decline();

signals:
    void changed();

private:
    void start() override;
    void refresh();
    void onStarted(const protocol::Game& game);
    QString remark(const protocol::Game& game) const;

    QString m_gameId;
    QString m_heading;
    QString m_remark;
    bool m_canAccept = false;
    bool m_canDecline = false;
    bool m_canReopen = false;
    bool m_started = false;
    SetupView m_setup{this};
};

} // namespace models
