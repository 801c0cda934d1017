#include "game/objectives/goal.h"

namespace game {
namespace {

bool holdsShrine(const Rules& rules, const Unit& unit)
{
    return unit.onBoard() && rules.map.at(unit.at) == Terrain::Shrine;
}

class Shrines : public Goal {
public:
    void setUp(const Rules& rules, Table& table) const override
    {
        const Numbers& numbers = rules.content.numbers;
        table.flow.target = numbers.targetScore + numbers.targetPerAlly * mostAllies(table);
        for (const SeatIndex seat : table.flow.order)
            table.player(seat).score = lateShare(table.flow, seat, numbers.latePoints);
    }

    void closeTurn(Scene& scene) const override
    {
        const SeatIndex seat = scene.table.flow.active;
        for (const UnitIndex index : unitsOf(seat)) {
            if (const Unit& unit = scene.table.unit(index); holdsShrine(scene.rules, unit))
                scene.record(Scored{seat, scene.numbers.shrinePoints, Feat::Shrine, unit.at});
        }
    }

    void knockOut(Scene& scene, UnitIndex unit, SeatIndex by) const override
    {
        Goal::knockOut(scene, unit, by);
        scene.record(
            Scored{by, scene.numbers.knockOutPoints, Feat::KnockOut, scene.table.unit(unit).at});
    }

    int pendingPoints(const Rules& rules, const Table& table, SeatIndex seat) const override
    {
        int held = 0;
        for (const UnitIndex index : unitsOf(seat))
            held += holdsShrine(rules, table.unit(index)) ? 1 : 0;
        return held * rules.content.numbers.shrinePoints;
    }
};

} // namespace

const Goal& shrines()
{
    static const Shrines goal;
    return goal;
}

} // namespace game
