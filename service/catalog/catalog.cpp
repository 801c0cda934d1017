#include "protocol/catalog.h"
#include "game/builtin.h"
#include "service/catalog/parties.h"
#include "service/core/methods.h"
#include "service/features.h"
#include "service/store/plays.h"

namespace service {
namespace {

using namespace protocol;

Catalog getCatalog(Transaction&, const Caller&, const CatalogGet&)
{
    Catalog catalog;
    for (const game::Hero& hero : game::builtinContent().heroes) {
        catalog.heroes.push_back({hero.id, hero.role, hero.set});
        if (std::ranges::count(catalog.sets, hero.set, &CatalogSet::id) == 0)
            catalog.sets.push_back({hero.set, isOwned(hero.set)});
    }
    for (const game::Card& card : game::builtinContent().cards)
        catalog.cards.push_back({card.id});
    for (const game::Map& map : game::builtinMaps())
        catalog.maps.push_back({map.id, map.seats()});
    for (const game::Objective objective : reflect::enumerators<game::Objective>())
        catalog.objectives.push_back(objective);
    return catalog;
}

PinnedText getPin(Transaction& tx, const Caller&, const PinGet& request)
{
    const auto text = store::pinnedText(tx.db, request.hash);
    if (!text)
        refuse(Reason::NotFound, "No game has pinned this hash.");
    return {*text};
}

} // namespace

void addCatalogMethods(Methods& methods)
{
    methods.add<CatalogGet>(MethodKind::Unkeyed, getCatalog);
    methods.add<PinGet>(MethodKind::Unkeyed, getPin);
}

} // namespace service
