#include "protocol/catalog.h"
#include "game/builtin.h"
#include "service/catalog/parties.h"
#include "service/core/methods.h"
#include "service/features.h"
#include "service/store/plays.h"
#include "service/store/sets.h"

namespace service {
namespace {

using namespace protocol;

Catalog getCatalog(Transaction& tx, const Caller& caller, const CatalogGet&)
{
    Catalog catalog;
    for (const game::Hero& hero : game::builtinContent().heroes) {
        catalog.heroes.push_back({hero.id, hero.role, hero.set});
        if (std::ranges::count(catalog.sets, hero.set, &CatalogSet::id) == 0)
            catalog.sets.push_back({hero.set, ownsSet(tx, caller.player, hero.set)});
    }
    for (const game::Card& card : game::builtinContent().cards)
        catalog.cards.push_back({card.id});
    for (const game::Map& map : game::builtinMaps())
        catalog.maps.push_back({map.id, map.seats()});
    for (const game::Objective objective : reflect::enumerators<game::Objective>())
        catalog.objectives.push_back(objective);
    return catalog;
}

Catalog claimSet(Transaction& tx, const Caller& caller, const SetsClaim& request)
{
    Catalog catalog = getCatalog(tx, caller, {});
    const auto set = std::ranges::find(catalog.sets, request.set, &CatalogSet::id);
    if (set == catalog.sets.end())
        refuse(Reason::NotFound, "There is no such set.");
    if (!std::exchange(set->owned, true)) {
        store::addSet(tx.db, caller.player, set->id);
        tx.tell(caller.player, CatalogChanged{catalog});
    }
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
    methods.add<SetsClaim>(MethodKind::Keyed, claimSet);
    methods.add<PinGet>(MethodKind::Unkeyed, getPin);
}

} // namespace service
