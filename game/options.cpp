#include "game/options.h"

#include "game/engine/geometry.h"
#include "game/engine/legality.h"
#include "game/engine/walks.h"
#include "game/objectives/goal.h"
#include "game/storm.h"

#include <set>

namespace game {
namespace {

Squares landsOn(const Rules& rules, const Table& table, const Move& move)
{
    for (const Route& route : reach(rules, table, move.unit)) {
        if (route.to == move.to)
            return route.path;
    }
    return {};
}

Squares landsOn(const Rules&, const Table&, const Attack& attack)
{
    return {attack.target};
}

Squares landsOn(const Rules& rules, const Table& table, const Cast& cast)
{
    const auto caster = casterOf(rules, table, table.flow.active, cast.card);
    if (!caster)
        return {};
    const Unit& unit = table.unit(*caster);
    const Card& card = rules.content.card(cast.card);
    if (checkCastTarget(rules, table, unit, card, cast.target))
        return {};
    std::set<Square> all;
    for (const Effect& effect : card.effects) {
        if (effect.area == Area::Caster)
            continue;
        const Squares area =
            squaresOf(rules.map, effect.area, unit.at, cast.target.value_or(unit.at));
        all.insert(area.begin(), area.end());
    }
    return {all.begin(), all.end()};
}

void addThreats(const Rules& rules, const Table& table, const Unit& foe, std::set<Square>& threats)
{
    Squares stands = foe.rooted ? Squares() : Walks(rules, table, foe).ends();
    stands.push_back(foe.at);
    for (const Square stand : stands) {
        for (const Square square : squaresWithin(rules.map, stand, rules.hero(foe).range)) {
            if (square != stand && rules.map.at(square) != Terrain::Wall
                && !threats.contains(square) && inSight(rules.map, table, stand, square))
                threats.insert(square);
        }
    }
}

} // namespace

std::vector<Route> reach(const Rules& rules, const Table& table, UnitIndex unit)
{
    if (checkCanMove(table.unit(unit)))
        return {};
    const Walks walks(rules, table, table.unit(unit));
    std::vector<Route> routes;
    routes.reserve(walks.ends().size());
    for (const Square end : walks.ends())
        routes.push_back({end, walks.pathTo(end)});
    return routes;
}

Squares attackTargets(const Rules& rules, const Table& table, UnitIndex index)
{
    const Unit& unit = table.unit(index);
    if (checkCanAttack(unit))
        return {};
    Squares targets;
    const auto consider = [&](Square square) {
        if (!checkAttackTarget(rules, table, unit, square))
            targets.push_back(square);
    };
    for (const Unit& other : table.units) {
        if (other.onBoard())
            consider(other.at);
    }
    for (const Structure& structure : table.structures)
        consider(structure.at);
    return targets;
}

std::optional<UnitIndex> casterOf(const Rules& rules, const Table& table, SeatIndex seat,
                                  CardIndex card)
{
    for (const UnitIndex index : unitsOf(seat)) {
        if (std::ranges::count(rules.hero(table.unit(index)).cards, card) > 0)
            return index;
    }
    return std::nullopt;
}

std::optional<Refusal> whyNotCast(const Rules& rules, const View& view, CardIndex card)
{
    if (const auto objection = checkTurn(view, view.seat))
        return objection;
    return checkCanCast(rules, view, view.hand, card);
}

Squares castTargets(const Rules& rules, const View& view, CardIndex index)
{
    if (whyNotCast(rules, view, index))
        return {};
    const Unit& caster = view.unit(*casterOf(rules, view, *view.seat, index));
    const Card& card = rules.content.card(index);
    Squares targets = squaresWithin(rules.map, caster.at, card.range);
    std::erase_if(targets, [&](Square square) {
        return checkCastTarget(rules, view, caster, card, square).has_value();
    });
    return targets;
}

Squares affected(const Rules& rules, const Table& table, const Action& action)
{
    return std::visit([&](const auto& chosen) { return landsOn(rules, table, chosen); }, action);
}

Squares danger(const Rules& rules, const Table& table, SeatIndex seat)
{
    // The seat's own heroes may yet step aside, so they are no shelter for the squares behind.
    Table open = table;
    for (const UnitIndex index : unitsOf(seat))
        open.unit(index).health = 0;

    const Squares storm = stormSquares(rules.map, table);
    std::set<Square> threats(storm.begin(), storm.end());
    for (UnitIndex index; index.value < std::ssize(table.units); ++index.value) {
        Unit foe = table.unit(index);
        if (table.allied(foe.seat, seat) || (!foe.onBoard() && foe.returnsIn != 1))
            continue;
        if (!foe.onBoard())
            foe.at = homeOf(rules.map, index);
        if (!foe.dazed)
            addThreats(rules, open, foe, threats);
    }
    for (const Ground& ground : table.world) {
        if (!table.allied(ground.owner, seat))
            threats.insert(ground.at);
    }
    return {threats.begin(), threats.end()};
}

int pendingPoints(const Rules& rules, const Table& table, SeatIndex seat)
{
    return goalOf(table).pendingPoints(rules, table, seat);
}

Actions legalActions(const Rules& rules, const View& view)
{
    if (checkTurn(view, view.seat))
        return {};
    Actions actions;
    for (const UnitIndex unit : unitsOf(*view.seat)) {
        if (!checkCanMove(view.unit(unit))) {
            const Walks walks(rules, view, view.unit(unit));
            for (const Square end : walks.ends())
                actions.emplace_back(Move{unit, end});
        }
        for (const Square target : attackTargets(rules, view, unit))
            actions.emplace_back(Attack{unit, target});
    }
    for (const CardIndex card : view.hand) {
        if (rules.content.card(card).target == Target::None && !whyNotCast(rules, view, card))
            actions.emplace_back(Cast{card});
        for (const Square target : castTargets(rules, view, card))
            actions.emplace_back(Cast{card, target});
    }
    return actions;
}

} // namespace game
