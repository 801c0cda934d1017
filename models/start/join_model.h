#pragma once

#include "models/shell/screen_model.h"

namespace models {

/// Joins a service: the first one at the welcome, or another one later. Until that succeeds the
/// window stays with the service that it has.
class JoinModel : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString suggestedName READ suggestedName NOTIFY started FINAL)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed FINAL)
    Q_PROPERTY(QString nameProblem READ nameProblem NOTIFY changed FINAL)
    Q_PROPERTY(QString addressProblem READ addressProblem NOTIFY changed FINAL)

public:
    using ScreenModel::ScreenModel;

    QString suggestedName() const { return m_suggestedName; }
    bool isBusy() const { return m_joining != nullptr; }
    QString nameProblem() const { return m_nameProblem; }
    QString addressProblem() const { return m_addressProblem; }

    /// An empty address is the embedded service. The name counts only for a new account.
    Q_INVOKABLE void join(const QString& name, const QString& address);
    Q_INVOKABLE void cancel();

signals:
    void started();
    void changed();

private:
    void start() override;
    void onStatus();
    void settle(const QString& nameProblem, const QString& addressProblem);

    QString m_suggestedName;
    QString m_nameProblem;
    QString m_addressProblem;
    std::shared_ptr<net::Session> m_joining;
};

} // namespace models
