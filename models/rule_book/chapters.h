#pragma once

#include "game/content.h"

#include <QCoreApplication>
#include <QtQml/qqmlregistration.h>

namespace models {

struct Rule {
    Q_GADGET
    Q_PROPERTY(QString art MEMBER art)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString text MEMBER text)

public:
    /// Without a picture, the title is a key of the keyboard.
    QString art;
    QString title;
    QString text;

    QString key() const { return title; }
    bool operator==(const Rule&) const = default;
};

/// A picture from resources/art on the lane that illustrates a chapter.
struct Exhibit {
    Q_GADGET
    Q_PROPERTY(int column MEMBER column)
    Q_PROPERTY(QString art MEMBER art)
    Q_PROPERTY(QString badge MEMBER badge)
    Q_PROPERTY(QString mark MEMBER mark)

public:
    int column = 0;
    QString art;
    /// These two float above it.
    QString badge;
    QString mark;

    std::pair<int, QString> key() const { return {column, art}; }
    bool operator==(const Exhibit&) const = default;
};

struct Chapter {
    Q_GADGET
    QML_ANONYMOUS
    Q_PROPERTY(QString art MEMBER art)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString summary MEMBER summary)
    Q_PROPERTY(QString lane MEMBER lane)

public:
    QString art;
    QString title;
    QString summary;
    /// One row of a map, or none.
    QString lane;
    std::vector<Exhibit> exhibits;
    std::vector<Rule> rules;

    QString key() const { return title; }
    bool operator==(const Chapter&) const = default;
};

/// The rule book's words. Every number in them comes from the data.
class Chapters {
    Q_DECLARE_TR_FUNCTIONS(Chapters)

public:
    static std::vector<Chapter> of(const game::Numbers& numbers);

private:
    static Chapter turn(const game::Numbers& numbers);
    static Chapter terrain(const game::Numbers& numbers);
    static Chapter statuses(const game::Numbers& numbers);
    static Chapter cards(const game::Numbers& numbers);
    static Chapter shrines(const game::Numbers& numbers);
    static Chapter lastStand(const game::Numbers& numbers);
    static Chapter delivery(const game::Numbers& numbers);
    static Chapter post();
    static Chapter keys();
};

} // namespace models
