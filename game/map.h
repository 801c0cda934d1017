#pragma once

#include "base/result.h"
#include "game/setup.h"
#include "game/square.h"

#include <map>

namespace game {

/// Void is no square at all: the sky around an island.
SPELLPOST_ENUM(Terrain, Void, Grass, Wall, Water, Forest, Shrine)

/// How a map's grid writes each Terrain, in that order.
inline constexpr QStringView terrainSymbols = u"-.#~f*";

constexpr bool walkable(Terrain terrain)
{
    return terrain == Terrain::Grass || terrain == Terrain::Forest || terrain == Terrain::Shrine;
}

/// A board. The text format is in docs/maps.md.
struct Map {
    static constexpr int maxSide = 24;
    static constexpr std::size_t maxTextSize = 8192;
    static constexpr int maxNameLength = 40;
    /// The ID of every map that a player has made, and of no built-in one.
    static constexpr std::string_view customId = "custom";

    std::string id;
    std::string name;
    int width = 0;
    int height = 0;
    /// Row by row.
    std::vector<Terrain> terrain;
    /// By SeatIndex, a square for each hero. A game with fewer seats uses the first ones.
    std::vector<Squares> starts;
    /// The squares whose terrain is Terrain::Shrine.
    Squares shrines;
    /// For Last stand: what the storm closes in on.
    Squares eye;
    /// For Special delivery: where letters arrive, and each seat's post box.
    Squares letters;
    std::map<SeatIndex, Square> boxes;
    /// What write() gave when the map was read, and the hash by which a game pins it.
    std::string text;
    std::string hash;

    /// The error is translated. It names the cause, and the line if one is to blame.
    static Result<Map> parse(std::string_view text);
    /// The same for a map that is still being drawn, and so may have problems: see map_check.h.
    static Result<Map> parseDraft(std::string_view text);
    /// The text of the map as it now is. It needs neither `shrines` nor `text` to be up to date.
    std::string write() const;
    /// The same board as a player's map, with its `text`, `hash` and `shrines` up to date.
    Map asCustom() const;
    bool isCustom() const { return id == customId; }

    /// Whether it has the pieces that the objective is played with.
    bool supports(Objective objective) const;

    /// The most that can play here.
    int seats() const { return static_cast<int>(starts.size()); }
    bool contains(Square square) const
    {
        return square.x >= 0 && square.x < width && square.y >= 0 && square.y < height;
    }
    /// The place in `terrain` of a square that the map contains.
    int offset(Square square) const { return square.y * width + square.x; }
    /// Void for anything outside.
    Terrain at(Square square) const
    {
        return contains(square) ? terrain[offset(square)] : Terrain::Void;
    }
    /// All but the sky, row by row.
    Squares squares() const;

    /// By offset(), the steps of the walk from the nearest source, or -1 where there is none.
    std::vector<int> walkingDistances(const Squares& sources) const;
};

/// Its column as a letter and its row as a number: "A1" is the top left.
QString nameOf(Square square);

} // namespace game
