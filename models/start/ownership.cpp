#include "models/start/ownership.h"

#include "game/builtin.h"
#include "game/party.h"
#include "net/replies.h"
#include "net/session.h"
#include "protocol/catalog.h"

namespace models {
namespace {

constexpr char partyPreference[] = "party";

} // namespace

std::vector<std::string> ownedSets(net::Session& session)
{
    const auto catalog = net::cachedReply(session.cache, protocol::CatalogGet{});
    if (!catalog)
        return {game::builtinContent().sets.front().id};
    std::vector<std::string> owned;
    for (const protocol::CatalogSet& set : catalog->sets) {
        if (set.owned)
            owned.push_back(set.id);
    }
    return owned;
}

std::vector<const game::Hero*> ownedHeroes(net::Session& session)
{
    const std::vector<std::string> sets = ownedSets(session);
    std::vector<const game::Hero*> heroes;
    for (const game::Hero& hero : game::builtinContent().heroes) {
        if (std::ranges::count(sets, hero.set) > 0)
            heroes.push_back(&hero);
    }
    return heroes;
}

game::Party rememberedParty(const net::Profile& profile, net::Session& session)
{
    const game::Content& content = game::builtinContent();
    const auto party = profile.preference<game::Party>(partyPreference);
    const auto owns = [heroes = ownedHeroes(session)](const std::string& id) {
        return std::ranges::count(heroes, id, &game::Hero::id) > 0;
    };
    const bool playable = party && game::checkParty(content, *party) && owns(party->mage)
        && std::ranges::all_of(party->guardians, owns);
    return playable ? *party : game::defaultParty(content);
}

void rememberParty(net::Profile& profile, const game::Party& party)
{
    profile.setPreference(partyPreference, party);
}

} // namespace models
