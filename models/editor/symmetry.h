#pragma once

#include "models/editor/pen.h"

namespace models::editor {

/// A square, and the seat that a piece on it belongs to.
struct Spot {
    game::Square square;
    game::SeatIndex seat;
};

/// The spot, then each different square that matches it. Seats match in pairs (1 and 2, 3 and 4)
/// or in fours, where each pair lies opposite, since a smaller game uses the lowest seats.
std::vector<Spot> imagesOf(Spot spot, Editing::Symmetry symmetry, const game::Map& map);

} // namespace models::editor
