#include "models/editor/shelf_model.h"

#include "game/builtin.h"
#include "game/map_check.h"
#include "models/texts/map_text.h"
#include "net/session.h"

namespace models::editor {

void ShelfModel::start()
{
    std::vector<ShelvedMap> rows;
    for (const game::Map& map : game::builtinMaps()) {
        rows.push_back({static_cast<int>(rows.size()), MapText::name(map), mapRows(&map),
                        MapText::facts(map)});
    }
    m_builtin.assign(rows);
    connect(&session().ownMaps, &net::OwnMaps::changed, this, &ShelfModel::refresh);
    connect(client().navigator()->routes(), &GadgetList::countChanged, this, &ShelfModel::refresh);
    refresh();
}

void ShelfModel::refresh()
{
    // Under the editor it would read every map again at each stroke.
    if (client().navigator()->current().properties.contains("mapNumber"))
        return;
    std::vector<ShelvedMap> rows;
    for (const auto& [number, map] : session().ownMaps.all()) {
        rows.push_back({number.value, QString::fromStdString(map.name), mapRows(&map),
                        MapText::facts(map), static_cast<int>(game::problemsOf(map).size())});
    }
    std::ranges::reverse(rows);
    m_own.assign(rows);
}

} // namespace models::editor
