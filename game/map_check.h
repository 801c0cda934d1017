#pragma once

// What keeps a map from being played. An editor shows it, and Map::parse() refuses the first.

#include "game/map.h"

#include <QCoreApplication>

namespace game {

/// StartCount and NoBox concern a seat. NoLetter: there are post boxes, but nothing to post.
/// BadFooting: a start square is not on grass, or another piece where nobody can stand.
/// Crowded: two pieces share a square that they may not. CutOff: seat 1 cannot walk there.
SPELLPOST_ENUM(MapFault, BadSize, BadId, BadName, SeatCount, StartCount, NoObjective, NoBox,
               NoLetter, StrayBox, BadFooting, Crowded, CutOff)

struct MapProblem {
    MapFault fault = MapFault::BadSize;
    /// What to mark on the board. Empty if no square is to blame.
    Squares squares;
    SeatIndex seat;

    bool operator==(const MapProblem&) const = default;

    /// A sentence for the map's maker, translated.
    QString text() const;

    Q_DECLARE_TR_FUNCTIONS(MapProblem)
};

bool isMapName(const QString& name);

/// In the order of MapFault. Any map is safe to pass, however unfinished.
std::vector<MapProblem> problemsOf(const Map& map);

} // namespace game
