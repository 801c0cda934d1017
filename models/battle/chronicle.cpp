#include "models/battle/chronicle.h"

#include "models/battle/battle_text.h"
#include "models/texts/content_text.h"

namespace models::battle {
namespace {

struct Teller {
    QList<LineRow>& log;
    const Situation& now;

    void operator()(const game::Moved& moved) const
    {
        const QString name = now.heroName(moved.unit);
        const int length = static_cast<int>(moved.path.size()) - 1;
        if (moved.how == game::Travel::Walk) {
            addLine(log, "stats/move",
                    Chronicle::tr("%1 moved %n square(s)", nullptr, length).arg(name));
        }
    }

    void operator()(const game::Attacked& attack) const
    {
        if (const game::Structure* structure = now.view.structureAt(attack.target)) {
            addLine(log, "stats/attack",
                    Chronicle::tr("%1 struck: %2")
                        .arg(now.heroName(attack.unit), BattleText::name(structure->kind)));
        }
    }

    void operator()(const game::CardCast& cast) const
    {
        addLine(log, "stats/mana",
                Chronicle::tr("%1 cast %2")
                    .arg(now.heroName(cast.unit),
                         ContentText::name(now.rules.content.card(cast.card).name)));
    }

    void operator()(const game::Damaged& hit) const
    {
        const QString name = now.heroName(hit.unit);
        const QString amount = QString::number(hit.amount);
        // Both sides may have a hero of that name.
        const bool mine = now.isMine(hit.unit);
        if (hit.cause == game::Harm::Attack && hit.by) {
            const QString line =
                mine ? Chronicle::tr("%1 hit your %2 for %3") : Chronicle::tr("%1 hit %2 for %3");
            addLine(log, "stats/attack", line.arg(now.heroName(*hit.by), name, amount));
        } else if (hit.amount > 0) {
            const QString line =
                mine ? Chronicle::tr("Your %1 took %2") : Chronicle::tr("%1 took %2");
            addLine(log, hit.cause == game::Harm::Burning ? "marks/burning" : "stats/health",
                    line.arg(name, amount));
        }
    }

    void operator()(const game::KnockedOut& fall) const
    {
        const QString line = now.isMine(fall.unit) ? Chronicle::tr("Your %1 was knocked out")
                                                   : Chronicle::tr("%1 was knocked out");
        addLine(log, "marks/defeated", line.arg(now.heroName(fall.unit)));
    }

    void operator()(const game::Returned& back) const
    {
        addLine(log, "marks/heal", Chronicle::tr("%1 came back").arg(now.heroName(back.unit)));
    }

    void operator()(const game::Scored& scored) const
    {
        if (scored.feat == game::Feat::Shrine) {
            addLine(log, "marks/shrine",
                    Chronicle::tr("%1 held a shrine").arg(now.seatName(scored.seat)));
        }
    }

    void operator()(const game::SeatLeft& left) const
    {
        addLine(log, "marks/lost", Chronicle::tr("%1 left the game").arg(now.seatName(left.seat)));
    }

    void operator()(const auto&) const { }
};

} // namespace

void Chronicle::record(QList<LineRow>& log, const Situation& before, const game::Event& event)
{
    std::visit(Teller{log, before}, event);
}

QList<LineRow> Chronicle::ofPlan(const Planner& planner, const QStringList& names)
{
    QList<LineRow> log;
    game::View view = planner.start();
    for (const Planner::Step& step : planner.steps()) {
        for (const game::Event& event : step.events) {
            record(log, {planner.rules(), view, names}, event);
            game::apply(view, event);
        }
    }
    return log;
}

} // namespace models::battle
