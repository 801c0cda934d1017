#pragma once

#include "game/setup.h"
#include "models/shell/screen_model.h"
#include "net/lookup.h"
#include "protocol/catalog.h"

namespace models {

struct HeroChoice {
    Q_GADGET
    Q_PROPERTY(QString hero MEMBER hero)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(bool chosen MEMBER chosen)

public:
    QString hero;
    QString name;
    bool chosen = false;

    QString key() const { return hero; }
    bool operator==(const HeroChoice&) const = default;
};

/// Chooses one mage and two guardians from the heroes that the player owns. Each complete party
/// is remembered at once.
class PartyModel : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(models::GadgetList* mages READ mages CONSTANT FINAL)
    Q_PROPERTY(models::GadgetList* guardians READ guardians CONSTANT FINAL)
    Q_PROPERTY(QList<QString> members READ members NOTIFY changed FINAL)
    Q_PROPERTY(bool complete READ isComplete NOTIFY changed FINAL)

public:
    using ScreenModel::ScreenModel;

    GadgetList* mages() { return &m_mages; }
    GadgetList* guardians() { return &m_guardians; }
    /// The mage, then the guardians chosen so far.
    QStringList members() const;
    bool isComplete() const;

    /// A mage replaces the mage. A chosen guardian leaves, and a third replaces the earliest.
    Q_INVOKABLE void choose(const QString& hero);

signals:
    void changed();

private:
    void start() override;
    void recall();
    void refresh();

    net::Lookup<protocol::CatalogGet> m_catalog;
    std::vector<std::string> m_sets;
    game::Party m_party;
    RowList<HeroChoice> m_mages{this};
    RowList<HeroChoice> m_guardians{this};
};

} // namespace models
