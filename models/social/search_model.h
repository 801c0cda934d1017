#pragma once

#include "models/shell/screen_model.h"
#include "models/social/person.h"

namespace models {

/// Finds players as one types. One question is out at a time, and only the latest text counts.
class SearchModel : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text WRITE setText NOTIFY changed FINAL)
    Q_PROPERTY(models::GadgetList* found READ found CONSTANT FINAL)
    /// What to say in place of results.
    Q_PROPERTY(QString remark MEMBER m_remark NOTIFY changed FINAL)

public:
    using ScreenModel::ScreenModel;

    void setText(const QString& text);
    GadgetList* found() { return &m_found; }
    /// Shows the service's answer.
    void take(const std::vector<protocol::Player>& players);

signals:
    void changed();

private:
    void start() override;
    void ask();
    void show(const QString& remark);

    QString m_text;
    QString m_remark;
    bool m_asking = false;
    std::vector<protocol::Player> m_players;
    RowList<Person> m_found{this};
};

} // namespace models
