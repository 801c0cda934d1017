#include "service/playing/rulebooks.h"

#include "base/sql/error.h"
#include "service/store/plays.h"

namespace service {
namespace {

template <class Data>
const Data& pinned(sql::Database& db, std::map<std::string, Data>& cache, const std::string& hash)
{
    if (const auto found = cache.find(hash); found != cache.end())
        return found->second;
    auto data = Data::parse(store::pinnedText(db, hash).value_or(""));
    if (!data)
        throw sql::Error("Pinned data is damaged: " + data.error());
    return cache.emplace(hash, std::move(*data)).first->second;
}

} // namespace

game::Rules Rulebooks::find(sql::Database& db, const protocol::Pins& pins)
{
    return {pinned(db, m_contents, pins.content), pinned(db, m_maps, pins.map)};
}

} // namespace service
