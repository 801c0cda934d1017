#include "game/engine/harm.h"

#include "game/engine/geometry.h"
#include "game/objectives/goal.h"

namespace game {
namespace {

void hurt(Scene& scene, UnitIndex index, int amount, const Blame& blame)
{
    const Unit& unit = scene.table.unit(index);
    if (unit.shielded) {
        amount = std::max(0, amount - scene.numbers.shieldBlock);
        setStatus(scene, index, Status::Shielded, false);
    }
    if (unit.health > 1 && scene.rules.hero(unit).has(Trait::Undying))
        amount = std::min(amount, unit.health - 1);
    const int health = std::max(0, unit.health - amount);
    scene.record(Damaged{index, amount, health, blame.cause, blame.unit, blame.card});
    if (health == 0) {
        goalOf(scene.table).knockOut(scene, index, blame.seat);
    } else if (amount > 0 && blame.cause == Harm::Card
               && scene.rules.hero(scene.table.unit(*blame.unit)).has(Trait::Ignite)) {
        setStatus(scene, index, Status::Burning, true);
    }
}

/// Moves the unit step by step, and gives the square that was in the way, if any. A willing
/// one does not resist, and stops at the water's edge.
std::optional<Square> slide(Scene& scene, UnitIndex index, Travel how, Square origin, int squares,
                            bool willing = false)
{
    const Map& map = scene.rules.map;
    const Unit& unit = scene.table.unit(index);
    const Square away = direction(origin, unit.at);
    Squares path{unit.at};
    std::optional<Square> obstacle;
    if (!willing)
        squares -= scene.rules.hero(unit).bonus(Trait::Steadfast);
    for (; squares > 0 && path.back() != origin; --squares) {
        const Square next =
            path.back() + (how == Travel::Push ? away : direction(path.back(), origin));
        const bool water = !willing && map.at(next) == Terrain::Water && !scene.table.unitAt(next);
        if (!water && !isFree(map, scene.table, next)) {
            obstacle = next;
            break;
        }
        path.push_back(next);
        if (water || hazardAt(scene.table, unit, next))
            break;
    }
    if (path.size() > 1)
        shift(scene, {index, how, std::move(path)});
    return obstacle;
}

} // namespace

std::optional<UnitIndex> foeAt(const Table& table, SeatIndex seat, Square square)
{
    const auto index = table.unitAt(square);
    return index && !table.allied(table.unit(*index).seat, seat) ? index : std::nullopt;
}

void strike(Scene& scene, Square square, int amount, const Blame& blame)
{
    if (const auto foe = foeAt(scene.table, blame.seat, square)) {
        hurt(scene, *foe, amount, blame);
    } else if (const Structure* structure = scene.table.structureAt(square)) {
        scene.record(StructureDamaged{square, amount, std::max(0, structure->health - amount)});
        if (structure->health == 0)
            scene.record(StructureBroken{square, structure->kind});
    }
}

void heal(Scene& scene, UnitIndex index, int amount)
{
    const Unit& unit = scene.table.unit(index);
    const int gain = std::min(amount, scene.rules.hero(unit).health - unit.health);
    if (gain > 0)
        scene.record(Healed{index, gain, unit.health + gain});
}

void setStatus(Scene& scene, UnitIndex index, Status status, bool on)
{
    const Unit& unit = scene.table.unit(index);
    if (unit.onBoard() && unit.has(status) != on)
        scene.record(StatusChanged{index, status, on});
}

void spring(Scene& scene, Ground ground)
{
    constexpr std::array causes{Harm::Fire, Harm::Snare, Harm::Omen};
    if (ground.kind != GroundKind::Fire)
        scene.record(GroundCleared{ground.at, ground.kind, true});
    const auto foe = foeAt(scene.table, ground.owner, ground.at);
    strike(scene, ground.at, ground.damage,
           {ground.owner, causes[static_cast<std::size_t>(ground.kind)]});
    if (foe && ground.kind == GroundKind::Snare)
        setStatus(scene, *foe, Status::Rooted, true);
}

void land(Scene& scene, UnitIndex index, const Blame& blame)
{
    const Unit& unit = scene.table.unit(index);
    if (!unit.onBoard())
        return;
    if (scene.rules.map.at(unit.at) == Terrain::Water)
        strike(scene, unit.at, scene.numbers.waterDamage, blame.through(Harm::Water));
    else if (const Ground* hazard = hazardAt(scene.table, unit, unit.at))
        spring(scene, *hazard);
    if (unit.onBoard())
        goalOf(scene.table).arrive(scene, index);
}

void shift(Scene& scene, Moved move)
{
    goalOf(scene.table).dislodge(scene, move.unit);
    scene.record(std::move(move));
}

void push(Scene& scene, UnitIndex index, Square origin, int squares, const Blame& blame)
{
    const Unit& unit = scene.table.unit(index);
    const Square start = unit.at;
    if (const auto obstacle = slide(scene, index, Travel::Push, origin, squares)) {
        scene.record(Collided{index, *obstacle});
        for (const Square square : {unit.at, *obstacle})
            strike(scene, square, scene.numbers.collisionDamage, blame.through(Harm::Collision));
        if (unit.onBoard() && unit.at != start)
            goalOf(scene.table).arrive(scene, index);
    } else if (unit.at != start) {
        land(scene, index, blame);
    }
}

void pull(Scene& scene, UnitIndex index, Square origin, int squares, const Blame& blame)
{
    const Square start = scene.table.unit(index).at;
    slide(scene, index, Travel::Pull, origin, squares,
          scene.table.allied(scene.table.unit(index).seat, blame.seat));
    if (scene.table.unit(index).at != start)
        land(scene, index, blame);
}

} // namespace game
