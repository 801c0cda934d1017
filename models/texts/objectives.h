#pragma once

#include "models/texts/game_text.h"

#include <QtQml/qqmlregistration.h>

namespace models {

/// The objectives for QML to choose from, in the order of game::Objective.
class Objectives : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QList<QString> names READ names CONSTANT FINAL)
    Q_PROPERTY(QList<QString> hints READ hints CONSTANT FINAL)

public:
    static QStringList names() { return each(GameText::objective); }
    static QStringList hints() { return each(GameText::objectiveHint); }

private:
    static QStringList each(QString (*text)(game::Objective))
    {
        QStringList texts;
        for (const game::Objective objective : reflect::enumerators<game::Objective>())
            texts << text(objective);
        return texts;
    }
};

} // namespace models
