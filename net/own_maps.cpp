#include "net/own_maps.h"

namespace net {

OwnMaps::OwnMaps(Profile& profile)
    : m_profile(profile)
{
    using Row = std::pair<MapNumber, std::string>;
    for (auto& [number, text] : profile.reader().all<Row>("SELECT id, text FROM maps"))
        m_entries[number].text = std::move(text);
}

std::map<MapNumber, game::Map> OwnMaps::all() const
{
    std::map<MapNumber, game::Map> maps;
    for (const auto& [number, entry] : m_entries) {
        if (auto map = find(number))
            maps.emplace(number, std::move(*map));
    }
    return maps;
}

std::optional<game::Map> OwnMaps::find(MapNumber number) const
{
    const auto found = m_entries.find(number);
    auto map = game::Map::parseDraft(found == m_entries.end() ? "" : found->second.text);
    return map ? std::optional(std::move(*map)) : std::nullopt;
}

OwnMaps::Storage OwnMaps::storage(MapNumber number) const
{
    const auto found = m_entries.find(number);
    return found == m_entries.end() ? Storage::Failed : found->second.storage;
}

MapNumber OwnMaps::add(const game::Map& map)
{
    const MapNumber number{m_entries.empty() ? 1 : m_entries.rbegin()->first.value + 1};
    save(number, map);
    return number;
}

void OwnMaps::save(MapNumber number, const game::Map& map)
{
    const std::string text = map.asCustom().text;
    Entry& entry = m_entries[number];
    if (entry.text == text && entry.storage != Storage::Failed)
        return;
    entry = {text, Storage::Saving};
    const auto write = [number, text](sql::Database& database) {
        database.run("REPLACE INTO maps (id, text) VALUES (?, ?)", number, text);
    };
    m_profile.write(write, this, [this, number, text](const Result<>& written) {
        const auto found = m_entries.find(number);
        if (found == m_entries.end() || found->second.text != text)
            return;
        found->second.storage = written ? Storage::Saved : Storage::Failed;
        emit storageChanged();
    });
    emit changed();
    emit storageChanged();
}

void OwnMaps::remove(MapNumber number)
{
    m_entries.erase(number);
    m_profile.write([number](sql::Database& database) {
        database.run("DELETE FROM maps WHERE id = ?", number);
    });
    emit changed();
}

} // namespace net
