#include "game/objectives/goal.h"

namespace game {
namespace {

bool isOwnBox(const Map& map, const Table& table, const Unit& unit)
{
    return std::ranges::any_of(map.boxes, [&](const auto& box) {
        return box.second == unit.at && box.first.value < std::ssize(table.players)
            && table.allied(box.first, unit.seat);
    });
}

/// The next letter comes as far from the last delivery as it can, to give the others a chance.
void deliver(Scene& scene, UnitIndex index)
{
    const Unit& unit = scene.table.unit(index);
    scene.record(LetterDelivered{index});
    scene.record(Scored{unit.seat, 1, Feat::Delivery, unit.at});
    const auto merit = [&](Square square) {
        return std::pair(!scene.table.hasLetterAt(square), distance(square, unit.at));
    };
    scene.record(LetterArrived{*std::ranges::max_element(scene.rules.map.letters, {}, merit)});
}

class SpecialDelivery : public Goal {
public:
    void setUp(const Rules& rules, Table& table) const override
    {
        const Numbers& numbers = rules.content.numbers;
        table.flow.target = numbers.targetLetters + mostAllies(table) / numbers.alliesPerLetter;
        table.stakes = {.letters = rules.map.letters};
        // Being first to a letter counts for much, and there is no head start in points to give.
        for (const SeatIndex seat : table.flow.order)
            table.player(seat).mana = lateShare(table.flow, seat, 2 * numbers.lateMana);
    }

    void openTurn(Scene& scene) const override
    {
        for (const UnitIndex index : unitsOf(scene.table.flow.active)) {
            if (scene.table.unit(index).onBoard())
                arrive(scene, index);
        }
    }

    void arrive(Scene& scene, UnitIndex index) const override
    {
        const Unit& unit = scene.table.unit(index);
        if (!unit.carrying && scene.table.hasLetterAt(unit.at))
            scene.record(LetterTaken{index});
        if (unit.carrying && isOwnBox(scene.rules.map, scene.table, unit))
            deliver(scene, index);
    }

    void dislodge(Scene& scene, UnitIndex unit) const override
    {
        if (scene.table.unit(unit).carrying)
            scene.record(LetterDropped{unit});
    }

    bool reserves(const Map& map, const Table& table, Square square) const override
    {
        return table.hasLetterAt(square) || std::ranges::count(map.letters, square) > 0
            || std::ranges::any_of(map.boxes,
                                   [&](const auto& box) { return box.second == square; });
    }

    int tieBreak(const Table& table, int team) const override
    {
        return static_cast<int>(std::ranges::count_if(table.units, [&](const Unit& unit) {
            return unit.carrying && table.player(unit.seat).team == team;
        }));
    }
};

} // namespace

const Goal& specialDelivery()
{
    static const SpecialDelivery goal;
    return goal;
}

} // namespace game
