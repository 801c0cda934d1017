#include "game/builtin.h"

#include <QDir>
#include <QResource>

namespace game {
namespace {

template <class Data>
Data load(const QString& path)
{
    auto data = Data::parse(QResource(path).uncompressedData().toStdString());
    if (!data)
        qFatal("%s: %s", qUtf8Printable(path), qUtf8Printable(data.error()));
    return std::move(*data);
}

std::vector<Map> loadMaps()
{
    const QDir folder(":/maps");
    std::vector<Map> maps;
    for (const QString& name : folder.entryList({"*.map"}, QDir::Files, QDir::Name))
        maps.push_back(load<Map>(folder.filePath(name)));
    std::ranges::stable_sort(maps, {}, &Map::seats);
    return maps;
}

} // namespace

const Content& builtinContent()
{
    static const auto content = load<Content>(":/data/content.json");
    return content;
}

const std::vector<Map>& builtinMaps()
{
    static const std::vector<Map> maps = loadMaps();
    return maps;
}

const Map* builtinMap(std::string_view id)
{
    const auto found = std::ranges::find(builtinMaps(), id, &Map::id);
    return found == builtinMaps().end() ? nullptr : &*found;
}

} // namespace game
