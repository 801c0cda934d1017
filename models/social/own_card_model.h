#pragma once

#include "models/shell/screen_model.h"
#include "net/lookup.h"
#include "protocol/accounts.h"

namespace models {

struct Portrait {
    Q_GADGET
    Q_PROPERTY(QString hero MEMBER hero)
    Q_PROPERTY(QString name MEMBER name)

public:
    QString hero;
    QString name;

    QString key() const { return hero; }
    bool operator==(const Portrait&) const = default;
};

/// What players can change on their own card: the avatar, and being on vacation.
class OwnCardModel : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(models::GadgetList* portraits READ portraits CONSTANT FINAL)
    Q_PROPERTY(QString avatar MEMBER m_avatar NOTIFY changed FINAL)
    Q_PROPERTY(bool away MEMBER m_away NOTIFY changed FINAL)
    Q_PROPERTY(bool canSwitch MEMBER m_canSwitch NOTIFY changed FINAL)
    Q_PROPERTY(QString vacation MEMBER m_vacationText NOTIFY changed FINAL)

public:
    using ScreenModel::ScreenModel;

    GadgetList* portraits() { return &m_portraits; }

    Q_INVOKABLE void chooseAvatar(const QString& hero);
    Q_INVOKABLE void switchVacation();

signals:
    void changed();

private:
    void start() override;
    void refresh();

    net::Lookup<protocol::VacationGet> m_vacation;
    RowList<Portrait> m_portraits{this};
    QString m_avatar;
    bool m_away = false;
    bool m_canSwitch = false;
    QString m_vacationText;
};

} // namespace models
