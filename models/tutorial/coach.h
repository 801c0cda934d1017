#pragma once

#include "models/battle/battle_model.h"
#include "models/tutorial/lessons.h"
#include "models/tutorial/practice_feed.h"

namespace models::tutorial {

/// What the coach's letter says, and what it points at.
struct Advice {
    Q_GADGET
    QML_ANONYMOUS
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString text MEMBER text)
    Q_PROPERTY(QString progress MEMBER progress)
    Q_PROPERTY(int card MEMBER card)
    Q_PROPERTY(bool read MEMBER read)
    Q_PROPERTY(bool act MEMBER act)
    Q_PROPERTY(bool undo MEMBER undo)
    Q_PROPERTY(bool send MEMBER send)

public:
    QString title;
    QString text;
    QString progress;
    /// A place in the hand, or -1.
    int card = -1;
    /// What is asked for: at most one of these.
    bool read = false;
    bool act = false;
    bool undo = false;
    bool send = false;

    bool operator==(const Advice&) const = default;
};

struct Spot {
    Q_GADGET
    Q_PROPERTY(int column MEMBER column)
    Q_PROPERTY(int row MEMBER row)

public:
    int column = 0;
    int row = 0;

    std::pair<int, int> key() const { return {column, row}; }
    bool operator==(const Spot&) const = default;
};

/// Follows the player's plan through the lessons. The player may do anything: a plan that leaves
/// the lesson is answered by pointing at Undo, and undoing further goes back to an earlier lesson.
class Coach : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(models::Client* client MEMBER m_client WRITE setClient NOTIFY changed REQUIRED)
    Q_PROPERTY(models::battle::Feed* feed READ feed CONSTANT FINAL)
    Q_PROPERTY(models::tutorial::Advice advice READ advice NOTIFY changed FINAL)
    Q_PROPERTY(models::GadgetList* spots READ spots CONSTANT FINAL)

public:
    using QObject::QObject;

    void setClient(Client* client);
    /// The battle must be on this coach's feed.
    Q_INVOKABLE void follow(models::battle::BattleModel* battle);
    /// Ends a lesson that is only to be read.
    Q_INVOKABLE void next();
    /// Does what the lesson asks of the board, first taking back whatever is in the way.
    Q_INVOKABLE void demonstrate();

    battle::Feed* feed() { return &m_feed; }
    Advice advice() const { return m_advice; }
    RowList<Spot>* spots() { return &m_spots; }

signals:
    void changed();

private:
    const Lesson& lesson() const { return m_lessons[m_at]; }
    game::Actions plan() const;
    bool isAstray() const;
    void findLesson();
    void advise();
    game::Squares pointAtAction(Advice& advice) const;

    Client* m_client = nullptr;
    battle::BattleModel* m_battle = nullptr;
    PracticeFeed m_feed{this};
    std::vector<Lesson> m_lessons = Lessons::all();
    std::size_t m_at = 0;
    bool m_returned = false;
    Advice m_advice;
    RowList<Spot> m_spots{this};
};

} // namespace models::tutorial
