#pragma once

#include <QObject>
#include <QStringList>

namespace models::replay {

/// A team's line in the graph.
struct SeriesRow {
    Q_GADGET
    Q_PROPERTY(int seat MEMBER seat)
    Q_PROPERTY(QList<int> counts MEMBER counts)

public:
    /// Its first seat, whose seal stands for it.
    int seat = 0;
    /// Before each turn, and after the last.
    QList<int> counts;

    auto key() const { return seat; }
    bool operator==(const SeriesRow&) const = default;
};

/// A seat's cards. One that the player may not see has an empty ID.
struct HandRow {
    Q_GADGET
    Q_PROPERTY(int seat MEMBER seat)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(int mana MEMBER mana)
    Q_PROPERTY(QStringList cards MEMBER cards)
    Q_PROPERTY(QStringList cardNames MEMBER cardNames)

public:
    int seat = 0;
    QString name;
    int mana = 0;
    QStringList cards;
    QStringList cardNames;

    auto key() const { return seat; }
    bool operator==(const HandRow&) const = default;
};

} // namespace models::replay
