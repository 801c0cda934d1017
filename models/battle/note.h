#pragma once

#include "models/battle/forecast.h"

namespace models::battle {

/// What something is and does, for the letter beside the board.
struct Note {
    Q_DECLARE_TR_FUNCTIONS(Note)

public:
    QString title;
    QString subtitle;
    /// In mana, or -1.
    int cost = -1;
    std::vector<OutcomeRow> outcomes;
    QList<LineRow> facts;

    static Note of(const Situation& now, game::UnitIndex unit);
    static Note of(const Situation& now, game::CardIndex card);
    static Note of(const Situation& now, game::Square square);
    static Note of(const Situation& now, const Forecast& forecast);
    static Note howToPlay(const Situation& now);

    /// All of it as sentences, for a screen reader.
    QString spoken() const;
};

} // namespace models::battle
