#pragma once

#include "service/store/store.h"

namespace service::store {

bool hasSet(Database& db, PlayerId player, const std::string& set);
void addSet(Database& db, PlayerId player, const std::string& set);

} // namespace service::store
