#pragma once

#include "game/rules.h"
#include "protocol/playing.h"
#include "service/store/store.h"

namespace service {

/// The data that games have pinned, parsed on first use.
class Rulebooks {
public:
    /// The content lasts as long as this object, and the map until forgetMaps().
    game::Rules find(sql::Database& db, const protocol::Pins& pins);
    /// Players bring maps of their own, so keeping them all would fill the memory.
    void forgetMaps() { m_maps.clear(); }

private:
    std::map<std::string, game::Content> m_contents;
    std::map<std::string, game::Map> m_maps;
};

} // namespace service
