#pragma once

#include "models/battle/battle_model.h"

namespace models {

/// Says which of resources/sounds should be heard. ui/shell/Speaker.qml plays them.
class Sounds : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QList<QString> names READ names CONSTANT FINAL)

public:
    using QObject::QObject;

    static QStringList names();
    /// Empty for a frame that is silent.
    static QString of(const battle::Frame& frame);
    static QString of(battle::Phase before, const battle::Standing& now);

    /// Without a sound server Qt Multimedia plays nothing, and warns every 30 seconds.
    Q_INVOKABLE bool hasServer() const;
    /// Gives a battle or a replay its sounds for as long as it lasts.
    Q_INVOKABLE void follow(models::battle::TableModel* table);
    Q_INVOKABLE void play(const QString& name);

signals:
    void wanted(const QString& name);
};

} // namespace models
