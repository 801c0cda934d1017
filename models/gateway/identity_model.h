#pragma once

#include "models/shell/screen_model.h"

namespace models {

/// Who the player is, and how things stand with their service.
class IdentityModel : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed FINAL)
    Q_PROPERTY(QString playerId MEMBER m_playerId NOTIFY changed FINAL)
    Q_PROPERTY(QString service MEMBER m_service NOTIFY changed FINAL)
    Q_PROPERTY(bool online MEMBER m_online NOTIFY changed FINAL)
    Q_PROPERTY(QString connection MEMBER m_connection NOTIFY changed FINAL)
    Q_PROPERTY(QString advice MEMBER m_advice NOTIFY changed FINAL)

public:
    using ScreenModel::ScreenModel;

    Q_INVOKABLE void rename(const QString& name);
    Q_INVOKABLE void copyId();

signals:
    void changed();
    void renamed();
    void renameFailed(const QString& problem);

private:
    void start() override;
    void refresh();
    QString advice() const;

    QString m_name;
    QString m_playerId;
    QString m_service;
    bool m_online = false;
    QString m_connection;
    QString m_advice;
};

} // namespace models
