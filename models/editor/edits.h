#pragma once

// What the editor can do to a map. These leave its `text`, `hash` and `shrines` out of date.

#include "models/editor/symmetry.h"

namespace models::editor {

struct Piece {
    Editing::Brush kind = Editing::Start;
    Spot spot;
};

/// The eye first, as others may stand in it.
std::vector<Piece> piecesOf(const game::Map& map);

/// Nothing but grass.
game::Map blankMap(const QString& name, int width, int height);

/// Uses the pen on a square of the map, and on those that match it.
void usePen(game::Map& map, const Pen& pen, game::Square square);

/// Moves everything by `shift`. New squares are grass, and what falls outside is dropped.
game::Map resized(const game::Map& map, int width, int height, game::Square shift);

} // namespace models::editor
