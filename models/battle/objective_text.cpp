#include "models/battle/objective_text.h"

#include "game/options.h"
#include "game/storm.h"
#include "models/battle/battle_text.h"

namespace models::battle {

using game::Objective;

Quest ObjectiveText::quest(const Situation& now)
{
    const game::Flow& flow = now.view.flow;
    if (flow.objective == Objective::LastStand)
        return lastStand(now);
    if (flow.objective == Objective::SpecialDelivery) {
        return {.art = "marks/letter",
                .title = tr("Deliver the post"),
                .summary = tr("First to %n letter(s) wins", nullptr, flow.target),
                .rules = tr("Stop on a letter to pick it up, and on your side's post box to "
                            "deliver it. After round %1 the most deliveries win, and then the "
                            "most letters in hand.")
                             .arg(flow.lastRound),
                .measure = tr("Deliveries"),
                .full = flow.target,
                .advice = tr("Carry letters to the post box with your seal.")};
    }
    return {.art = "marks/shrine",
            .title = tr("Hold the shrines"),
            .summary = tr("First to %n point(s) wins", nullptr, flow.target),
            .rules = tr("Each shrine that you hold as your turn ends scores %1, and a knock-out "
                        "scores %2. If nobody reaches %3, the most points after round %4 win. "
                        "Seats that play later start ahead.")
                         .arg(now.numbers().shrinePoints)
                         .arg(now.numbers().knockOutPoints)
                         .arg(flow.target)
                         .arg(flow.lastRound),
            .measure = tr("Points"),
            .full = flow.target,
            .advice = tr("Stand on shrines to score.")};
}

Quest ObjectiveText::lastStand(const Situation& now)
{
    std::map<int, int> health;
    int most = 0;
    for (const game::Unit& unit : now.view.units)
        most =
            std::max(most, health[now.view.player(unit.seat).team] += now.rules.hero(unit).health);

    const game::Flow& flow = now.view.flow;
    QString summary = tr("The storm is closing in");
    if (flow.round < now.numbers().stormFrom)
        summary = tr("A storm comes in round %1").arg(now.numbers().stormFrom);
    else if (flow.round >= now.numbers().stormUntil)
        summary = tr("Only the eye is calm");
    return {.art = "marks/storm",
            .title = tr("Outlast the rest"),
            .summary = summary,
            .rules = tr("The bars show health. Fallen heroes stay down, and the last side on the "
                        "board wins. After round %1 the most health does.")
                         .arg(flow.lastRound),
            .measure = tr("Health"),
            .full = most,
            .advice = tr("A storm will close in on the gold frame. The fallen stay down.")};
}

int ObjectiveText::count(const game::Table& table, int team)
{
    if (table.flow.objective != Objective::LastStand)
        return table.teamScore(team);
    int health = 0;
    for (const game::Unit& unit : table.units)
        health += table.player(unit.seat).team == team ? unit.health : 0;
    return health;
}

int ObjectiveText::pending(const Situation& now)
{
    int change = game::pendingPoints(now.rules, now.view, now.view.flow.active);
    for (const game::UnitIndex index : game::unitsOf(now.view.flow.active)) {
        if (const game::Unit& unit = now.view.unit(index);
            game::inStorm(now.rules.map, now.view, unit.at))
            change -= std::min(unit.health, now.numbers().stormDamage);
    }
    return change;
}

QString ObjectiveText::ending(const game::Flow& flow, bool won)
{
    const auto objective = static_cast<std::size_t>(flow.objective);
    if (flow.ending->teams.size() > 1) {
        return std::array{tr("The scores were level at the end."),
                          tr("The sides had the same health at the end."),
                          tr("The sides had the same post at the end.")}[objective];
    }
    if (flow.ending->reason == game::EndReason::Standing)
        return won ? tr("Your side was the last one standing.") : tr("Your side has fallen.");
    if (flow.ending->reason == game::EndReason::Rounds) {
        const std::array ahead{tr("You had the most points after the last round."),
                               tr("You had the most health after the last round."),
                               tr("You were ahead on letters after the last round.")};
        return won ? ahead[objective] : tr("You were behind after the last round.");
    }
    if (flow.objective == Objective::SpecialDelivery) {
        return won ? tr("You delivered %n letter(s).", nullptr, flow.target)
                   : tr("Another side delivered %n letter(s) first.", nullptr, flow.target);
    }
    return won ? tr("You reached %n point(s).", nullptr, flow.target)
               : tr("Another side reached %n point(s) first.", nullptr, flow.target);
}

void ObjectiveText::explain(QList<LineRow>& facts, const Situation& now, game::Square square)
{
    const game::Map& map = now.rules.map;
    if (game::inStorm(map, now.view, square)) {
        addLine(facts, "marks/storm",
                tr("Storm: a hero that ends its turn here loses %1. No shield helps.")
                    .arg(now.numbers().stormDamage));
    } else if (now.view.flow.objective == Objective::LastStand) {
        const int distance = game::distanceFromEye(map, square);
        if (distance == 0)
            addLine(facts, "tiles/eye", tr("The eye: the storm never comes here."));
        else if (distance > game::calmIn(now.rules, now.view.flow.round + 1))
            addLine(facts, "marks/warning", tr("Calm now, but in the storm next round."));
    }
    if (now.view.hasLetterAt(square))
        addLine(facts, "marks/letter", tr("A letter: stop here to pick it up."));
    if (const auto owner = now.boxAt(square)) {
        addLine(
            facts, "tiles/post-box",
            now.isFriendly(*owner)
                ? tr("Your side's post box: stop here with a letter to deliver it.")
                : tr("%1 delivers here. A hero on it blocks the way.").arg(now.seatName(*owner)));
    }
    for (const game::UnitIndex index : now.units()) {
        if (const game::Unit& unit = now.view.unit(index);
            unit.returnsIn == game::Unit::never && unit.at == square)
            addLine(facts, "marks/defeated",
                    tr("%1 fell here, and stays down.").arg(now.heroName(index)));
    }
}

QString ObjectiveText::carrying(const game::Numbers& numbers)
{
    return tr("Carries a letter: moves at most %1, and drops it if shifted or knocked out.")
        .arg(numbers.carrierMove);
}

} // namespace models::battle
