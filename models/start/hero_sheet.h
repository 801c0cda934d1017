#pragma once

#include "models/shell/row_list.h"

namespace models {

struct SheetCard {
    Q_GADGET
    Q_PROPERTY(QString card MEMBER card)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(int cost MEMBER cost)
    Q_PROPERTY(QString text MEMBER text)
    Q_PROPERTY(QString reach MEMBER reach)

public:
    QString card;
    QString name;
    int cost = 0;
    QString text;
    QString reach;

    QString key() const { return card; }
    bool operator==(const SheetCard&) const = default;
};

/// All that there is to know about one hero: numbers, ability and cards.
class HeroSheet : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString hero MEMBER m_hero WRITE setHero NOTIFY changed FINAL)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed FINAL)
    Q_PROPERTY(QString motto MEMBER m_motto NOTIFY changed FINAL)
    Q_PROPERTY(int health MEMBER m_health NOTIFY changed FINAL)
    Q_PROPERTY(int attack MEMBER m_attack NOTIFY changed FINAL)
    Q_PROPERTY(int move MEMBER m_move NOTIFY changed FINAL)
    Q_PROPERTY(int range MEMBER m_range NOTIFY changed FINAL)
    Q_PROPERTY(QString abilityName MEMBER m_abilityName NOTIFY changed FINAL)
    Q_PROPERTY(QString abilityText MEMBER m_abilityText NOTIFY changed FINAL)
    Q_PROPERTY(QString abilityArt MEMBER m_abilityArt NOTIFY changed FINAL)
    Q_PROPERTY(models::GadgetList* cards READ cards CONSTANT FINAL)

public:
    using QObject::QObject;

    void setHero(const QString& id);
    GadgetList* cards() { return &m_cards; }

signals:
    void changed();

private:
    QString m_hero;
    QString m_name;
    QString m_motto;
    int m_health = 0;
    int m_attack = 0;
    int m_move = 0;
    int m_range = 0;
    QString m_abilityName;
    QString m_abilityText;
    QString m_abilityArt;
    RowList<SheetCard> m_cards{this};
};

} // namespace models
