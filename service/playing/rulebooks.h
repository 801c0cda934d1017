#pragma once

#include "game/rules.h"
#include "protocol/playing.h"
#include "service/store/store.h"

namespace service {

/// The data that games have pinned, each parsed once and kept for as long as this object.
class Rulebooks {
public:
    game::Rules find(sql::Database& db, const protocol::Pins& pins);

private:
    std::map<std::string, game::Content> m_contents;
    std::map<std::string, game::Map> m_maps;
};

} // namespace service
