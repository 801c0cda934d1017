#pragma once

#include "models/battle/panel_rows.h"
#include "models/battle/situation.h"

#include <QCoreApplication>

namespace models::battle {

/// What a game is played for, in words and figures.
struct Quest {
    Q_GADGET
    QML_ANONYMOUS
    Q_PROPERTY(QString art MEMBER art)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString summary MEMBER summary)
    Q_PROPERTY(QString rules MEMBER rules)
    Q_PROPERTY(QString measure MEMBER measure)
    Q_PROPERTY(int full MEMBER full)

public:
    QString art;
    QString title;
    /// The line under the title.
    QString summary;
    QString rules;
    /// What is counted: "Points".
    QString measure;
    /// The count that fills a team's bar.
    int full = 0;
    /// One sentence for a player who has just sat down.
    QString advice;

    bool operator==(const Quest&) const = default;
};

/// All that the window says differently from one objective to the next.
class ObjectiveText {
    Q_DECLARE_TR_FUNCTIONS(ObjectiveText)

public:
    static Quest quest(const Situation& now);
    /// A team's points, its health or its deliveries.
    static int count(const game::Table& table, int team);
    /// How that would change if the active seat ended its turn now.
    static int pending(const Situation& now);
    /// Why a game that was played to its end has been won or lost.
    static QString ending(const game::Flow& flow, bool won);

    /// What the objective has on a square, apart from shrines.
    static void explain(QList<LineRow>& facts, const Situation& now, game::Square square);
    static QString carrying(const game::Numbers& numbers);

private:
    static Quest lastStand(const Situation& now);
};

} // namespace models::battle
