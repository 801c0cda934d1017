#pragma once

#include "models/battle/turn_controls.h"
#include "models/shell/row_list.h"

namespace models::battle {

/// The letter beside the board: what an action would do, or else what the player points at.
class NoteModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The battle owns it")
    Q_PROPERTY(models::GadgetList* outcomes READ outcomes CONSTANT FINAL)
    Q_PROPERTY(models::GadgetList* facts READ facts CONSTANT FINAL)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed FINAL)
    Q_PROPERTY(QString subtitle MEMBER m_subtitle NOTIFY changed FINAL)
    Q_PROPERTY(int cost MEMBER m_cost NOTIFY changed FINAL)
    Q_PROPERTY(QString spoken MEMBER m_spoken NOTIFY changed FINAL)

public:
    using QObject::QObject;

    void show(const Situation& now, const TurnControls& controls, const Forecast* forecast);

    RowList<OutcomeRow>* outcomes() { return &m_outcomes; }
    RowList<LineRow>* facts() { return &m_facts; }

signals:
    void changed();

private:
    RowList<OutcomeRow> m_outcomes{this};
    RowList<LineRow> m_facts{this};
    QString m_title;
    QString m_subtitle;
    int m_cost = 0;
    QString m_spoken;
};

} // namespace models::battle
