#include "app/preview/states.h"
#include "game/builtin.h"
#include "models/editor/edits.h"

namespace preview {
namespace {

using namespace models::editor;

game::Map copyOf(const game::Map& builtin, const std::string& name)
{
    game::Map map = builtin;
    map.name = name;
    return map;
}

game::Map flawed()
{
    game::Map map = copyOf(*game::builtinMap("herons-ford"), "The Moat");
    for (int y = 0; y < map.height; ++y)
        usePen(map, {.brush = Editing::Water}, {8, y});
    usePen(map, {.tool = Editing::Erase}, map.starts[0].back());
    map.boxes.erase(game::SeatIndex{0});
    map.eye.clear();
    return map;
}

void edit(Sample& sample, const game::Map& map)
{
    sample.show("map-editor", {{"mapNumber", sample.session().ownMaps.add(map).value}});
}

void showLarge(Sample& sample)
{
    const game::Map map = copyOf(game::builtinMaps().back(), longNames().first().toStdString());
    const int side = game::Map::maxSide;
    edit(sample, resized(map, side, side, {(side - map.width) / 2, (side - map.height) / 2}));
}

void showShelf(Sample& sample)
{
    sample.session().ownMaps.add(copyOf(*game::builtinMap("four-winds"), "Crossroads"));
    sample.session().ownMaps.add(flawed());
    sample.session().ownMaps.add(copyOf(*game::builtinMap("valentine"), "For Isolde"));
    sample.show("map-editor");
}

const Screen mapEditor{"map-editor",
                       {
                           {"empty", [](Sample& sample) { sample.show("map-editor"); }},
                           {"maps", showShelf},
                           {"drawing",
                            [](Sample& sample) {
                                edit(sample,
                                     copyOf(*game::builtinMap("herons-ford"), "Otter Creek"));
                            }},
                           {"problems", [](Sample& sample) { edit(sample, flawed()); }},
                           {"large", showLarge},
                       }};

} // namespace
} // namespace preview
