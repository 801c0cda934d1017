#pragma once

#include "models/shell/screen_model.h"

namespace models {

/// What a player can do about another, from whichever screen.
class Social : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT

public:
    using ScreenModel::ScreenModel;

    /// Asks, or accepts.
    Q_INVOKABLE void add(const QString& playerId);
    /// Declines, cancels or unfriends.
    Q_INVOKABLE void remove(const QString& playerId);
    Q_INVOKABLE void block(const QString& playerId);
    Q_INVOKABLE void unblock(const QString& playerId);
    /// The name is shown until the service has answered.
    Q_INVOKABLE void showCard(const QString& playerId, const QString& name);
    Q_INVOKABLE void invite(const QString& playerId, const QString& name);

private:
    void start() override { }
};

} // namespace models
