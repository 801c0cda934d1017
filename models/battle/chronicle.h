#pragma once

#include "models/battle/panel_rows.h"
#include "models/battle/planner.h"
#include "models/battle/situation.h"

#include <QCoreApplication>

namespace models::battle {

/// Tells events as short lines. Those not worth a line are left out.
class Chronicle {
    Q_DECLARE_TR_FUNCTIONS(Chronicle)

public:
    /// `before` is the moment just before the event.
    static void record(QList<LineRow>& log, const Situation& before, const game::Event& event);
    static QList<LineRow> ofPlan(const Planner& planner, const QStringList& names);
};

} // namespace models::battle
