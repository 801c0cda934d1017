#include "game/party.h"

namespace game {
namespace {

std::vector<std::string> idsOf(const Content& content, Role role, std::string_view set = {})
{
    std::vector<std::string> ids;
    for (const Hero& hero : content.heroes) {
        if (hero.role == role && (set.empty() || hero.set == set))
            ids.push_back(hero.id);
    }
    return ids;
}

Result<> checkRole(const Content& content, const std::string& id, Role role)
{
    if (const auto hero = content.findHero(id); hero && content.hero(*hero).role == role)
        return {};
    const std::string cause =
        "There is no " + std::string(reflect::nameOf(role)) + " called \"" + id + "\".";
    return failure(QString::fromStdString(cause));
}

} // namespace

Result<> checkParty(const Content& content, const Party& party)
{
    const auto& guardians = party.guardians;
    if (guardians.size() != partySize - 1 || guardians[0] == guardians[1])
        return failure("A party needs two different guardians.");
    return checkRole(content, party.mage, Role::Mage)
        .and_then([&] { return checkRole(content, guardians[0], Role::Guardian); })
        .and_then([&] { return checkRole(content, guardians[1], Role::Guardian); });
}

Party defaultParty(const Content& content)
{
    const auto guardians = idsOf(content, Role::Guardian);
    return {idsOf(content, Role::Mage).front(), {guardians[0], guardians[1]}};
}

Party randomParty(const Content& content, Random& random, std::string_view set)
{
    const auto mages = idsOf(content, Role::Mage, set);
    auto guardians = idsOf(content, Role::Guardian, set);
    random.shuffle(guardians);
    return {mages[random.below(mages.size())], {guardians[0], guardians[1]}};
}

} // namespace game
