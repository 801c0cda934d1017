#pragma once

#include "base/json_text.h"
#include "models/shell/screen_model.h"

namespace net {
struct Letter;
}

namespace models {

/// Follows a request for a game from the outbox to the service, and opens the game once it begins.
class FindingModel : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    /// One of these two says what to follow: a letter's key, or a game that is searching.
    Q_PROPERTY(QString letter MEMBER m_letter NOTIFY changed FINAL)
    Q_PROPERTY(QString gameId MEMBER m_gameId NOTIFY changed FINAL)
    Q_PROPERTY(QString heading MEMBER m_heading NOTIFY changed FINAL)
    Q_PROPERTY(QString explanation MEMBER m_explanation NOTIFY changed FINAL)
    Q_PROPERTY(bool searching MEMBER m_searching NOTIFY changed FINAL)
    /// Not while the letter is on the wire, when it is too late to hold it back.
    Q_PROPERTY(bool canWithdraw MEMBER m_canWithdraw NOTIFY changed FINAL)
    Q_PROPERTY(bool embedded MEMBER m_embedded NOTIFY changed FINAL)

public:
    using ScreenModel::ScreenModel;

    /// Says that the request stays, before the player goes elsewhere.
    Q_INVOKABLE void promiseNews();
    Q_INVOKABLE void withdraw();
    Q_INVOKABLE void openSecondPlayer();

signals:
    void changed();

private:
    void start() override;
    void onDelivered(const net::Letter& letter, json::Value result);
    void refresh();
    void finish(const QString& gameId = {});

    QString m_letter;
    QString m_gameId;
    QString m_heading;
    QString m_explanation;
    bool m_searching = false;
    bool m_canWithdraw = false;
    bool m_embedded = false;
    bool m_finished = false;
};

} // namespace models
