#pragma once

#include "models/shell/screen_model.h"

namespace models::editor {

struct ShelvedMap {
    Q_GADGET
    Q_PROPERTY(int number MEMBER number)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QStringList rows MEMBER rows)
    Q_PROPERTY(QString facts MEMBER facts)
    Q_PROPERTY(int problems MEMBER problems)

public:
    int number = 0;
    QString name;
    QStringList rows;
    QString facts;
    int problems = 0;

    int key() const { return number; }
    bool operator==(const ShelvedMap&) const = default;
};

/// The player's maps, newest first, and the built-in ones that a new map can start from.
class ShelfModel : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(models::GadgetList* own READ own CONSTANT FINAL)
    Q_PROPERTY(models::GadgetList* builtin READ builtin CONSTANT FINAL)

public:
    using ScreenModel::ScreenModel;

    GadgetList* own() { return &m_own; }
    GadgetList* builtin() { return &m_builtin; }

private:
    void start() override;
    void refresh();

    RowList<ShelvedMap> m_own{this};
    RowList<ShelvedMap> m_builtin{this};
};

} // namespace models::editor
