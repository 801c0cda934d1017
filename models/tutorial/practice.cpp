#include "models/tutorial/practice.h"

#include "game/referee.h"

#include <QCoreApplication>
#include <QResource>

namespace models::tutorial {
namespace {

constexpr game::UnitIndex tidecaller{3};
constexpr game::UnitIndex courier{5};

game::Map practiceMap()
{
    game::Map map = game::Map::parse("spellpost-map 1\nid practice\nname Practice\ngrid\n"
                                     "-f.~~~.f-\n"
                                     "1.....*.2\n"
                                     "1..*....2\n"
                                     "1.*.#..f2\n")
                        .value();
    map.name = QCoreApplication::translate("Practice", "Practice Green").toStdString();
    return map;
}

} // namespace

game::Rules practiceRules()
{
    static const game::Content content =
        game::Content::parse(QResource(":/data/tutorial.json").uncompressedData().toStdString())
            .value();
    static const game::Map map = practiceMap();
    return {content, map};
}

game::State practiceOpening()
{
    const game::Setup setup{.seats = {{0, {"emberwright", {"warden", "ranger"}}},
                                      {1, {"tidecaller", {"duelist", "courier"}}}},
                            .order = {learner, {1}}};
    game::State state = game::startGame(practiceRules(), setup).value();

    const game::Squares places{{2, 1}, {1, 1}, {1, 2}, {4, 1}, {4, 2}, {7, 2}};
    for (std::size_t unit = 0; unit < places.size(); ++unit)
        state.units[unit].at = places[unit];
    game::Piles& piles = state.piles[learner.value];
    piles = {.deck = {practiceCard("shield-bash")}};
    for (const char* id : {"flare-step", "cinder-wall", "fireball", "volley", "rampart"})
        piles.hand.push_back(practiceCard(id));
    return state;
}

game::Actions practiceAnswer()
{
    return {game::Move{courier, {6, 1}}, game::Move{tidecaller, {3, 1}},
            game::Cast{practiceCard("undertow"), game::Square{2, 1}},
            game::Attack{tidecaller, {3, 2}}};
}

game::CardIndex practiceCard(std::string_view id)
{
    return practiceRules().content.findCard(id).value();
}

} // namespace models::tutorial
