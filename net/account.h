#pragma once

#include "net/profile.h"
#include "net/service_address.h"
#include "protocol/types.h"

namespace net {

/// Who this profile is on one service. Each service gets a random secret of its own.
class Account : public QObject {
    Q_OBJECT

public:
    Account(Profile& profile, const ServiceAddress& address);

    /// Empty until the first sign-in.
    const std::optional<protocol::Player>& player() const { return m_row.player; }
    protocol::PlayerId id() const { return m_row.player ? m_row.player->id : protocol::PlayerId(); }
    QString epoch() const { return m_row.epoch; }

    /// Gives the secret once it is on the disk: an account must never outlive its only key.
    void withSecret(QObject* context, const std::function<void(Result<QString>)>& use);
    void update(const protocol::Player& player, const QString& epoch);

signals:
    void changed();

private:
    struct Row {
        QString secret;
        std::optional<protocol::Player> player;
        QString epoch;
        SPELLPOST_FIELDS(secret, player, epoch)
    };

    Profile::Write saving() const;

    Profile& m_profile;
    QString m_service;
    Row m_row;
    bool m_saved = false;
};

} // namespace net
