#pragma once

#include "game/map.h"
#include "net/profile.h"

namespace net {

using MapNumber = Index<struct OwnMapTag>;

/// The maps that the player has drawn, finished or not. They belong to no one service.
class OwnMaps : public QObject {
    Q_OBJECT

public:
    enum class Storage { Saved, Saving, Failed };

    explicit OwnMaps(Profile& profile);

    /// Oldest first. One that this program cannot read is left out, and left on the disk.
    std::map<MapNumber, game::Map> all() const;
    std::optional<game::Map> find(MapNumber number) const;
    Storage storage(MapNumber number) const;

    MapNumber add(const game::Map& map);
    void save(MapNumber number, const game::Map& map);
    void remove(MapNumber number);

signals:
    void changed();
    void storageChanged();

private:
    struct Entry {
        std::string text;
        Storage storage = Storage::Saved;
    };

    Profile& m_profile;
    std::map<MapNumber, Entry> m_entries;
};

} // namespace net
