#include "models/battle/aim.h"

#include "game/options.h"

namespace models::battle {
namespace {

using game::Square;
using game::Squares;

bool contains(const Squares& squares, Square square)
{
    return std::ranges::find(squares, square) != squares.end();
}

Square casterSquare(const Situation& now, game::CardIndex card)
{
    return now.view.unit(*game::casterOf(now.rules, now.view, *now.view.seat, card)).at;
}

} // namespace

std::optional<game::Action> Aim::actionAt(const Situation& now, Square square) const
{
    if (card) {
        const auto cast = untargeted(now);
        return cast && square == casterSquare(now, *card) ? *cast : game::Cast{*card, square};
    }
    const auto there = now.view.unitAt(square);
    if (!unit || (there && now.isMine(*there)))
        return std::nullopt;
    if (there || now.view.structureAt(square))
        return game::Attack{*unit, square};
    return game::Move{*unit, square};
}

std::optional<game::Action> Aim::untargeted(const Situation& now) const
{
    if (!card || now.rules.content.card(*card).target != game::Target::None)
        return std::nullopt;
    return game::Cast{*card, std::nullopt};
}

std::optional<Square> Aim::firstSquare(const Situation& now) const
{
    if (!card)
        return unit ? std::optional(now.view.unit(*unit).at) : std::nullopt;
    const Squares targets = game::castTargets(now.rules, now.view, *card);
    const auto foe = std::ranges::find_if(targets, [&](Square square) {
        const auto there = now.view.unitAt(square);
        return there && !now.isFriendly(now.view.unit(*there).seat);
    });
    return foe != targets.end() ? *foe : casterSquare(now, *card);
}

std::vector<ZoneRow> Aim::zones(const Situation& now) const
{
    std::vector<ZoneRow> rows;
    if (card) {
        addZone(rows, Zone::Range,
                untargeted(now) ? Squares{casterSquare(now, *card)}
                                : game::castTargets(now.rules, now.view, *card));
    } else if (unit) {
        Squares reach = reachOf(now, *unit);
        addZone(rows, Zone::Reach, reach);
        const Squares danger = game::danger(now.rules, now.view, now.view.unit(*unit).seat);
        std::erase_if(reach, [&](Square square) { return !contains(danger, square); });
        addZone(rows, Zone::Danger, reach);
        addZone(rows, Zone::Target, game::attackTargets(now.rules, now.view, *unit));
    }
    return rows;
}

void addZone(std::vector<ZoneRow>& rows, Zone zone, const Squares& squares)
{
    constexpr std::array edgeOfStep{Qt::RightEdge, Qt::LeftEdge, Qt::BottomEdge, Qt::TopEdge};
    for (const Square square : squares) {
        ZoneRow row{square.x, square.y, zone};
        for (std::size_t step = 0; step < game::steps.size(); ++step) {
            if (!contains(squares, square + game::steps[step]))
                row.edges |= edgeOfStep[step];
        }
        rows.push_back(row);
    }
}

Squares reachOf(const Situation& now, game::UnitIndex unit)
{
    Squares squares{now.view.unit(unit).at};
    for (const game::Route& route : game::reach(now.rules, now.view, unit))
        squares.push_back(route.to);
    return squares;
}

} // namespace models::battle
