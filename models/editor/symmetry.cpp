#include "models/editor/symmetry.h"

namespace models::editor {
namespace {

std::vector<Spot> allImages(Spot spot, Editing::Symmetry symmetry, const game::Map& map)
{
    const auto [x, y] = spot.square;
    const int farX = map.width - 1 - x;
    const int farY = map.height - 1 - y;
    const int seat = spot.seat.value;
    const Spot opposite{{farX, farY}, {seat ^ 1}};
    // Clockwise, the seats of a four come as 1, 3, 2, 4.
    const int clockwise = seat ^ ((seat & 2) == 0 ? 2 : 3);

    switch (symmetry) {
    case Editing::Freehand:
        return {spot};
    case Editing::LeftRight:
        return {spot, {{farX, y}, opposite.seat}};
    case Editing::TopBottom:
        return {spot, {{x, farY}, opposite.seat}};
    case Editing::BothMirrors:
        return {spot, opposite, {{farX, y}, {seat ^ 2}}, {{x, farY}, {seat ^ 3}}};
    case Editing::HalfTurn:
        return {spot, opposite};
    case Editing::QuarterTurn:
        return {spot, opposite, {{farY, x}, {clockwise}}, {{y, farX}, {clockwise ^ 1}}};
    }
    Q_UNREACHABLE();
}

} // namespace

std::vector<Spot> imagesOf(Spot spot, Editing::Symmetry symmetry, const game::Map& map)
{
    std::vector<Spot> images;
    for (const Spot& image : allImages(spot, symmetry, map)) {
        if (map.contains(image.square)
            && std::ranges::count(images, image.square, &Spot::square) == 0)
            images.push_back(image);
    }
    return images;
}

} // namespace models::editor
