#include "models/editor/edits.h"

#include <set>

namespace models::editor {
namespace {

using game::Map;
using game::Square;
using game::Terrain;

static_assert(Editing::Shrine == qToUnderlying(Terrain::Shrine));

void addPiece(Map& map, const Piece& piece)
{
    const auto [square, seat] = piece.spot;
    if (piece.kind == Editing::Box) {
        map.boxes[seat] = square;
    } else if (piece.kind == Editing::Start) {
        map.starts.resize(std::max(map.seats(), seat.value + 1));
        map.starts[seat.value].push_back(square);
    } else {
        game::Squares& squares = piece.kind == Editing::Eye ? map.eye : map.letters;
        if (std::ranges::count(squares, square) == 0)
            squares.push_back(square);
    }
}

void removeStart(Map& map, Square square)
{
    for (game::Squares& starts : map.starts)
        std::erase(starts, square);
}

void removeOwned(Map& map, Square square)
{
    removeStart(map, square);
    std::erase_if(map.boxes, [&](const auto& box) { return box.second == square; });
}

void removePieces(Map& map, Square square)
{
    removeOwned(map, square);
    std::erase(map.letters, square);
    std::erase(map.eye, square);
}

/// Pieces that cannot stand on the new ground go.
void paintTerrain(Map& map, Square square, Terrain terrain)
{
    map.terrain[map.offset(square)] = terrain;
    if (!game::walkable(terrain))
        removePieces(map, square);
    else if (terrain != Terrain::Grass)
        removeStart(map, square);
}

/// The piece gets ground to stand on, and takes the place of any that it cannot share with.
void placePiece(Map& map, const Piece& piece)
{
    const Square square = piece.spot.square;
    if (piece.kind == Editing::Start || !game::walkable(map.at(square)))
        paintTerrain(map, square, Terrain::Grass);
    if (piece.kind != Editing::Eye)
        removeOwned(map, square);
    if (piece.kind == Editing::Start || piece.kind == Editing::Box)
        std::erase(map.letters, square);
    addPiece(map, piece);
}

void erase(Map& map, Square square)
{
    removePieces(map, square);
    if (map.at(square) != Terrain::Void)
        paintTerrain(map, square, Terrain::Grass);
}

/// The squares of one terrain that touch, side to side.
game::Squares regionOf(const Map& map, Square first)
{
    game::Squares region{first};
    std::set<Square> seen{first};
    for (std::size_t head = 0; head < region.size(); ++head) {
        for (const Square step : game::steps) {
            const Square next = region[head] + step;
            if (map.contains(next) && map.at(next) == map.at(first) && seen.insert(next).second)
                region.push_back(next);
        }
    }
    return region;
}

} // namespace

std::vector<Piece> piecesOf(const Map& map)
{
    std::vector<Piece> pieces;
    for (const Square square : map.eye)
        pieces.push_back({Editing::Eye, {square}});
    for (const Square square : map.letters)
        pieces.push_back({Editing::Letter, {square}});
    for (const auto& [seat, square] : map.boxes)
        pieces.push_back({Editing::Box, {square, seat}});
    for (game::SeatIndex seat; seat.value < map.seats(); ++seat.value) {
        for (const Square square : map.starts[seat.value])
            pieces.push_back({Editing::Start, {square, seat}});
    }
    return pieces;
}

Map blankMap(const QString& name, int width, int height)
{
    return {.id = std::string(Map::customId),
            .name = name.toStdString(),
            .width = width,
            .height = height,
            .terrain = std::vector(width * height, Terrain::Grass)};
}

void usePen(Map& map, const Pen& pen, Square square)
{
    for (const Square each :
         pen.tool == Editing::Fill ? regionOf(map, square) : game::Squares{square}) {
        for (const Spot& spot : imagesOf({each, pen.seat}, pen.symmetry, map)) {
            if (pen.tool == Editing::Erase)
                erase(map, spot.square);
            else if (pen.placesPiece())
                placePiece(map, {pen.brush, spot});
            else
                paintTerrain(map, spot.square, static_cast<Terrain>(pen.brush));
        }
    }
}

Map resized(const Map& map, int width, int height, Square shift)
{
    Map next = blankMap(QString::fromStdString(map.name), width, height);
    for (Square square; square.y < height; ++square.y) {
        for (square.x = 0; square.x < width; ++square.x) {
            if (map.contains(square - shift))
                next.terrain[next.offset(square)] = map.at(square - shift);
        }
    }
    for (Piece piece : piecesOf(map)) {
        piece.spot.square = piece.spot.square + shift;
        if (next.contains(piece.spot.square))
            addPiece(next, piece);
    }
    return next;
}

} // namespace models::editor
