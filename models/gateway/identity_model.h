#pragma once

#include "models/shell/screen_model.h"
#include "net/lookup.h"
#include "protocol/players.h"

namespace models {

/// Who the player is, and how things stand with their service.
class IdentityModel : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed FINAL)
    Q_PROPERTY(QString playerId MEMBER m_playerId NOTIFY changed FINAL)
    Q_PROPERTY(QString avatar MEMBER m_avatar NOTIFY changed FINAL)
    /// Empty until it is known.
    Q_PROPERTY(QString rating MEMBER m_rating NOTIFY changed FINAL)
    /// "2 requests" or "3 online".
    Q_PROPERTY(QString friendNews MEMBER m_friendNews NOTIFY changed FINAL)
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
    QString friendNews() const;

    net::Lookup<protocol::PlayersProfile> m_profile;
    QString m_name;
    QString m_playerId;
    QString m_avatar;
    QString m_rating;
    QString m_friendNews;
    QString m_service;
    bool m_online = false;
    QString m_connection;
    QString m_advice;
};

} // namespace models
