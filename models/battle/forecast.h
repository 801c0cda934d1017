#pragma once

#include "models/battle/board_rows.h"
#include "models/battle/panel_rows.h"
#include "models/battle/situation.h"

#include <QCoreApplication>

namespace models::battle {

/// Exactly what an action would do. All of it is read off the events that the rules give.
class Forecast {
    Q_DECLARE_TR_FUNCTIONS(Forecast)

public:
    /// Nothing if the action is not legal.
    static std::optional<Forecast> of(const Situation& now, const game::Action& action);

    game::Action action;
    game::View after;
    /// The squares that an attack or a card lands on.
    game::Squares area;
    std::vector<StrokeRow> arrows;
    std::vector<StrokeRow> arcs;
    std::vector<PropRow> ghosts;
    std::vector<BadgeRow> badges;
    std::vector<OutcomeRow> outcomes;
    /// What it does to anything but a hero.
    QList<LineRow> facts;

private:
    void trace(const Situation& now, const game::Event& event);
    void traceLetter(const game::Event& event);
    void traceArc(game::Square from, game::Square to);
    void compare(const Situation& now, game::UnitIndex unit);
    void remark(game::UnitIndex unit, const QString& text);
    void weigh(const Situation& now);

    std::map<game::UnitIndex, QStringList> m_remarks;
};

} // namespace models::battle
