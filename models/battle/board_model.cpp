#include "models/battle/board_model.h"

#include "models/battle/battle_text.h"
#include "models/texts/map_text.h"

namespace models::battle {
namespace {

// With nothing picked, pointing at a foe shows where it could walk.
std::vector<ZoneRow> zonesOf(const Situation& shown, const TurnControls& controls)
{
    if (controls.aim())
        return controls.aim().zones(controls.situation());
    std::vector<ZoneRow> zones;
    const auto* square = std::get_if<game::Square>(&controls.pointer());
    const auto unit = square && controls.isOpen() ? shown.view.unitAt(*square) : std::nullopt;
    if (unit && !shown.isFriendly(shown.view.unit(*unit).seat))
        addZone(zones, Zone::FoeReach, reachOf(shown, *unit));
    return zones;
}

} // namespace

void BoardModel::setMap(const game::Map& map)
{
    m_rows = mapRows(&map);
    m_squareNames.clear();
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x)
            m_squareNames << BattleText::square({x, y}) + ", " + BattleText::name(map.at({x, y}));
    }
    emit mapChanged();
}

void BoardModel::show(const Situation& shown, const TurnControls& controls,
                      const Forecast* forecast)
{
    showPieces(shown, controls, forecast);
    showProps(shown.view);

    const Forecast none;
    const Forecast& preview = forecast ? *forecast : none;
    std::vector<ZoneRow> zones = zonesOf(shown, controls);
    addZone(zones, Zone::Area, preview.area);
    m_zones.assign(zones);
    m_arrows.assign(preview.arrows);
    m_arcs.assign(preview.arcs);
    m_ghosts.assign(preview.ghosts);
    m_badges.assign(preview.badges);
}

void BoardModel::showPieces(const Situation& shown, const TurnControls& controls,
                            const Forecast* forecast)
{
    std::vector<PieceRow> pieces;
    for (const game::UnitIndex index : shown.units()) {
        const game::Unit& unit = shown.view.unit(index);
        PieceRow piece{.unit = index.value,
                       .seat = unit.seat.value,
                       .hero = shown.heroId(index),
                       .column = unit.at.x,
                       .row = unit.at.y,
                       .health = unit.health,
                       .maxHealth = shown.hero(index).health,
                       .healthAfter = forecast ? forecast->after.unit(index).health : unit.health,
                       .selected = controls.aim().unit == index,
                       .ready =
                           controls.isOpen() && shown.isMine(index) && !unit.moved && !unit.acted};
        for (const game::Status status : reflect::enumerators<game::Status>()) {
            if (unit.has(status))
                piece.statuses << BattleText::art(status);
        }
        // A piece hides what it stands on.
        if (const game::Ground* laid = shown.view.groundAt(unit.at))
            piece.statuses << BattleText::art(laid->kind);
        if (shown.rules.map.at(unit.at) == game::Terrain::Shrine)
            piece.statuses << "marks/shrine";
        pieces.push_back(piece);
    }
    m_pieces.assign(pieces);
}

void BoardModel::showProps(const game::View& view)
{
    std::vector<PropRow> props;
    props.reserve(view.structures.size() + view.world.size());
    for (const game::Structure& built : view.structures)
        props.push_back({built.at.x, built.at.y, BattleText::art(built.kind), built.health});
    m_structures.assign(props);

    props.clear();
    for (const game::Ground& laid : view.world)
        props.push_back(
            {laid.at.x, laid.at.y, BattleText::art(laid.kind), laid.damage, laid.owner.value});
    m_ground.assign(props);
}

} // namespace models::battle
