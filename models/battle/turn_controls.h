#pragma once

#include "models/battle/aim.h"
#include "models/battle/forecast.h"
#include "models/battle/frames.h"
#include "models/battle/planner.h"

namespace models::battle {

/// What the player points at.
using Pointer = std::variant<std::monostate, game::Square, game::UnitIndex, game::CardIndex>;

/// Turns pointing and pressing, by mouse or keyboard alike, into a plan.
class TurnControls : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The battle owns it")
    Q_PROPERTY(int column READ column NOTIFY changed FINAL)
    Q_PROPERTY(int row READ row NOTIFY changed FINAL)
    Q_PROPERTY(bool onBoard READ isOnBoard NOTIFY changed FINAL)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed FINAL)

public:
    using QObject::QObject;

    void begin(Planner planner, const QStringList& names);
    /// While closed the player can point, but not plan.
    void setOpen(bool open);

    void point(Pointer pointer);
    Q_INVOKABLE void pointAtSquare(int column, int row);
    Q_INVOKABLE void pointAtHero(int unit);
    Q_INVOKABLE void pointAtCard(int slot);
    Q_INVOKABLE void pointAway();
    /// These do nothing if something else has been pointed at since.
    Q_INVOKABLE void leaveHero(int unit);
    Q_INVOKABLE void leaveCard(int slot);
    Q_INVOKABLE void moveCursor(int columns, int rows);
    /// Takes the cursor to the picked hero, or to a target of the picked card.
    Q_INVOKABLE void pointAtAim();

    /// Acts on the square under the cursor.
    Q_INVOKABLE void press();
    Q_INVOKABLE void pickHero(int unit);
    Q_INVOKABLE void pickNextHero();
    /// Picking a card again puts it down, or casts it if it takes no target.
    Q_INVOKABLE void pickCard(int slot);
    /// False if nothing was picked.
    Q_INVOKABLE bool putDown();
    Q_INVOKABLE void undo();

    /// Null until begin().
    const Planner* planner() const { return m_planner ? &*m_planner : nullptr; }
    Situation situation() const { return {m_planner->rules(), m_planner->view(), m_names}; }
    const Aim& aim() const { return m_aim; }
    const Pointer& pointer() const { return m_pointer; }
    std::optional<Forecast> forecast() const;

    int column() const { return m_cursor.x; }
    int row() const { return m_cursor.y; }
    bool isOpen() const { return m_open; }
    bool isOnBoard() const { return std::holds_alternative<game::Square>(m_pointer); }
    bool canUndo() const { return m_open && !m_planner->steps().empty(); }

signals:
    void changed();
    /// The plan grew or shrank. The frames act out what was added.
    void planned(const models::battle::Frames& frames);
    void picked();
    void refused(const QString& why);

private:
    bool checkOpen();
    void pick(Aim aim);
    void commit(const game::Action& action);
    std::optional<game::CardIndex> cardIn(int slot) const;

    std::optional<Planner> m_planner;
    QStringList m_names;
    bool m_open = false;
    Aim m_aim;
    Pointer m_pointer;
    game::Square m_cursor;
};

} // namespace models::battle
