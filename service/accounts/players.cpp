#include "service/accounts/players.h"

#include "game/builtin.h"
#include "protocol/players.h"
#include "service/accounts/names.h"
#include "service/catalog/parties.h"
#include "service/core/methods.h"
#include "service/features.h"

namespace service {
namespace {

using namespace protocol;

/// Longer than any name in any Unicode form.
constexpr qsizetype longestSearch = 2000;

FoundPlayers searchPlayers(Transaction& tx, const Caller&, const PlayersSearch& request)
{
    const QString text = request.text.trimmed();
    if (text.size() > longestSearch)
        return {};
    const store::Name name = withForms(text);
    if (name.folded.isEmpty())
        return {};

    // Whoever is meant exactly comes first.
    std::vector<Player> found = store::playersMeantBy(tx.db, name, PlayerId::fromText(name.folded));
    for (Player& player : store::playersStartingWith(tx.db, name.folded, mostFoundPlayers)) {
        if (found.size() < mostFoundPlayers && std::ranges::count(found, player) == 0)
            found.push_back(std::move(player));
    }
    return {found};
}

} // namespace

Player knownPlayer(Transaction& tx, PlayerId id)
{
    auto player = store::findPlayer(tx.db, id);
    if (!player)
        refuse(Reason::NotFound, "There is no such player.");
    return std::move(*player);
}

std::string defaultAvatar(PlayerId player)
{
    std::vector<std::string_view> core;
    for (const game::Hero& hero : game::builtinContent().heroes) {
        if (hero.set == coreSet)
            core.push_back(hero.id);
    }
    return std::string(core[player.value % std::ssize(core)]);
}

void addPlayerMethods(Methods& methods)
{
    methods.add<PlayersSearch>(MethodKind::Unkeyed, searchPlayers);
}

} // namespace service
