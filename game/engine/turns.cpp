#include "game/engine/turns.h"

#include "game/engine/geometry.h"
#include "game/engine/harm.h"
#include "game/objectives/goal.h"

namespace game {
namespace {

constexpr int auraRange = 2;

void settleGround(Scene& scene, SeatIndex seat)
{
    const std::vector<Ground> world = scene.table.world;
    for (const Ground& ground : world) {
        if (ground.owner != seat)
            continue;
        if (ground.kind == GroundKind::Omen)
            spring(scene, ground);
        else if (ground.kind == GroundKind::Fire)
            scene.record(GroundCleared{ground.at, ground.kind});
    }
}

void wake(Scene& scene, UnitIndex index)
{
    const Unit& unit = scene.table.unit(index);
    setStatus(scene, index, Status::Shielded, false);
    if (const Ground* hazard = hazardAt(scene.table, unit, unit.at))
        spring(scene, *hazard);
    const int burn = std::min(scene.numbers.burnDamage, unit.health - 1);
    if (unit.burning && burn > 0)
        scene.record(Damaged{index, burn, unit.health - burn, Harm::Burning});
    setStatus(scene, index, Status::Burning, false);
}

/// On its own start square, or the nearest one that is free and harmless. With none, it waits.
void bringBack(Scene& scene, UnitIndex index)
{
    const Map& map = scene.rules.map;
    const Unit& unit = scene.table.unit(index);
    if (const auto square = nearestRefuge(map, scene.table, unit, homeOf(map, index)))
        scene.record(Returned{index, *square, scene.rules.hero(unit).health});
}

void radiate(Scene& scene, const Unit& source)
{
    const int amount = scene.rules.hero(source).bonus(Trait::Aura);
    if (amount == 0 || !source.onBoard())
        return;
    for (const Square square : squaresWithin(scene.rules.map, source.at, auraRange)) {
        const auto other = scene.table.unitAt(square);
        if (other && square != source.at && !foeAt(scene.table, source.seat, square))
            heal(scene, *other, amount);
    }
}

/// The seat and the round.
std::pair<SeatIndex, int> nextTurn(const Table& table)
{
    const Flow& flow = table.flow;
    auto next = std::ranges::find(flow.order, flow.active);
    int round = flow.round;
    do {
        if (++next == flow.order.end()) {
            next = flow.order.begin();
            ++round;
        }
    } while (table.isOut(*next));
    return {*next, round};
}

} // namespace

void beginTurn(Scene& scene, SeatIndex seat, int round)
{
    const int mana = scene.table.player(seat).mana + scene.numbers.manaPerTurn;
    scene.record(TurnBegan{seat, round, std::min(mana, scene.numbers.maxMana)});
    settleGround(scene, seat);
    for (const UnitIndex index : unitsOf(seat)) {
        if (scene.table.unit(index).onBoard())
            wake(scene, index);
        else if (scene.table.unit(index).returnsIn == 0)
            bringBack(scene, index);
    }
    goalOf(scene.table).openTurn(scene);
}

void closeTurn(Scene& scene)
{
    const SeatIndex seat = scene.table.flow.active;
    for (const UnitIndex index : unitsOf(seat)) {
        radiate(scene, scene.table.unit(index));
        setStatus(scene, index, Status::Rooted, false);
        setStatus(scene, index, Status::Dazed, false);
    }
    if (scene.table.player(seat).mana >= scene.numbers.wardMana)
        setStatus(scene, unitsOf(seat).front(), Status::Shielded, true);
    goalOf(scene.table).closeTurn(scene);
}

void passTurn(Scene& scene)
{
    const Table& table = scene.table;
    const Flow& flow = table.flow;
    // As a turn begins, fire or an omen can put its own seat out, or the last of its foes.
    do {
        const auto [seat, round] = nextTurn(table);
        if (const auto ending = verdict(table, round))
            return scene.record(GameEnded{*ending});
        beginTurn(scene, seat, round);
    } while (table.isOut(flow.active) || table.teamsInPlay().size() == 1);
}

} // namespace game
