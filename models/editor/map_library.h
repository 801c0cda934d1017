#pragma once

#include "game/map.h"
#include "models/shell/screen_model.h"

#include <QUrl>

namespace models::editor {

/// What can be done with the player's maps as wholes. A map that is added opens in the editor.
class MapLibrary : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT

public:
    using ScreenModel::ScreenModel;

    Q_INVOKABLE void open(int number);
    Q_INVOKABLE void addBlank();
    /// By its place among the built-in maps.
    Q_INVOKABLE void addCopy(int index);
    /// Gives what is wrong with the name, or nothing.
    Q_INVOKABLE QString rename(int number, const QString& name);
    Q_INVOKABLE void remove(int number);

    Q_INVOKABLE void importFrom(const QUrl& file);
    Q_INVOKABLE void exportTo(int number, const QUrl& file);
    Q_INVOKABLE static QUrl usualFolder();
    Q_INVOKABLE static bool exists(const QUrl& file);

private:
    void start() override { }
    void add(const game::Map& map);
    QString freeName(const QString& wanted) const;
};

} // namespace models::editor
