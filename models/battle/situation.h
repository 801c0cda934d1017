#pragma once

#include "game/rules.h"

#include <QStringList>

namespace models::battle {

/// One moment of a game, with all that is needed to put it into words. It owns nothing.
struct Situation {
    game::Rules rules;
    const game::View& view;
    /// By SeatIndex.
    const QStringList& names;

    Situation with(const game::View& other) const { return {rules, other, names}; }

    const game::Numbers& numbers() const { return rules.content.numbers; }
    const game::Hero& hero(game::UnitIndex unit) const { return rules.hero(view.unit(unit)); }
    QString heroId(game::UnitIndex unit) const { return QString::fromStdString(hero(unit).id); }
    QString heroName(game::UnitIndex unit) const;
    QString seatName(game::SeatIndex seat) const { return names.value(seat.value); }

    bool isMine(game::UnitIndex unit) const { return view.unit(unit).seat == view.seat; }
    bool isFriendly(game::SeatIndex seat) const
    {
        return view.seat && view.allied(*view.seat, seat);
    }
    std::vector<game::UnitIndex> units() const;
    /// Each team with its first seat, whose seal stands for it.
    std::map<int, game::SeatIndex> teams() const;
    QString teamName(int team) const;
    /// The seat whose post box is in play there.
    std::optional<game::SeatIndex> boxAt(game::Square square) const;
};

} // namespace models::battle
