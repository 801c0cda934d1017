#include "game/objectives/goal.h"
#include "game/storm.h"

namespace game {
namespace {

class LastStand : public Goal {
public:
    void setUp(const Rules& rules, Table& table) const override
    {
        table.stakes = {.calm = calmIn(rules, 1)};
    }

    void openTurn(Scene& scene) const override
    {
        const int calm = calmIn(scene.rules, scene.table.flow.round);
        if (calm != scene.table.stakes->calm)
            scene.record(StormClosed{calm});
    }

    /// The storm strikes after the turn, so that everyone has had the chance to step out of it.
    /// No shield or ability keeps it off.
    void closeTurn(Scene& scene) const override
    {
        const SeatIndex seat = scene.table.flow.active;
        if (scene.table.teamsInPlay().size() == 1)
            return;
        for (const UnitIndex index : unitsOf(seat)) {
            const Unit& unit = scene.table.unit(index);
            if (!unit.onBoard() || !inStorm(scene.rules.map, scene.table, unit.at))
                continue;
            const int damage = scene.numbers.stormDamage;
            scene.record(Damaged{index, damage, std::max(0, unit.health - damage), Harm::Storm});
            if (!unit.onBoard())
                knockOut(scene, index, seat);
        }
    }

    void knockOut(Scene& scene, UnitIndex unit, SeatIndex) const override
    {
        scene.record(KnockedOut{unit, Unit::never});
        const SeatIndex seat = scene.table.unit(unit).seat;
        if (!scene.table.isOut(seat))
            return;
        // Ground waits for its owner's turn, which will not come.
        const std::vector<Ground> world = scene.table.world;
        for (const Ground& ground : world) {
            if (ground.owner == seat)
                scene.record(GroundCleared{ground.at, ground.kind});
        }
    }

    bool leavesFallenDown() const override { return true; }

    int tieBreak(const Table& table, int team) const override
    {
        int health = 0;
        for (const Unit& unit : table.units)
            health += table.player(unit.seat).team == team ? unit.health : 0;
        return health;
    }
};

} // namespace

const Goal& lastStand()
{
    static const LastStand goal;
    return goal;
}

} // namespace game
