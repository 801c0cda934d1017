#pragma once

#include "game/map.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace models::editor {

namespace Editing {
Q_NAMESPACE
QML_ELEMENT

enum Tool { Paint, Fill, Erase };
Q_ENUM_NS(Tool)

/// The kinds of game::Terrain in their order, and then the pieces that stand on them.
enum Brush { Sky, Grass, Wall, Water, Forest, Shrine, Start, Box, Letter, Eye };
Q_ENUM_NS(Brush)

enum Symmetry { Freehand, LeftRight, TopBottom, BothMirrors, HalfTurn, QuarterTurn };
Q_ENUM_NS(Symmetry)

} // namespace Editing

/// All that decides what a press on a square does.
struct Pen {
    Editing::Tool tool = Editing::Paint;
    Editing::Brush brush = Editing::Forest;
    /// Whose start square or post box it places.
    game::SeatIndex seat;
    Editing::Symmetry symmetry = Editing::Freehand;

    bool placesPiece() const { return brush >= Editing::Start; }
};

} // namespace models::editor
