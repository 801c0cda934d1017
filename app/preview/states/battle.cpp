#include "app/preview/match.h"
#include "app/preview/states.h"
#include "game/options.h"
#include "models/battle/battle_model.h"

namespace preview {
namespace {

using models::battle::BattleModel;

constexpr game::SeatIndex me = Match::me;

void pointAtAStep(QQuickWindow& window)
{
    auto& controls = *find<BattleModel>(window).controls();
    const auto now = controls.situation();
    for (const game::UnitIndex unit : game::unitsOf(me)) {
        if (const auto routes = game::reach(now.rules, now.view, unit); !routes.empty()) {
            controls.pickHero(unit.value);
            return controls.pointAtSquare(routes.back().to.x, routes.back().to.y);
        }
    }
}

/// Points where a card would touch the most heroes.
void aimACard(QQuickWindow& window)
{
    auto& controls = *find<BattleModel>(window).controls();
    const auto now = controls.situation();
    std::tuple<std::size_t, int, game::Square> best;
    for (int slot = 0; slot < std::ssize(now.view.hand); ++slot) {
        const game::CardIndex card = now.view.hand[slot];
        for (const game::Square at : game::castTargets(now.rules, now.view, card)) {
            const auto forecast = models::battle::Forecast::of(now, game::Cast{card, at});
            best = std::max(best, std::tuple(forecast->outcomes.size(), slot, at));
        }
    }
    const auto [count, slot, at] = best;
    controls.pickCard(slot);
    controls.pointAtSquare(at.x, at.y);
}

void watchUntilACard(QQuickWindow& window)
{
    auto& playback = *find<BattleModel>(window).playback();
    while (playback.isPlaying() && playback.card().card.isEmpty())
        playback.advance();
}

const Screen battle{
    "battle",
    {
        {"your-turn",
         [](Sample& sample) {
             Match match(sample);
             const game::Action first = match.play(4).goodTurn().front();
             sample.session().drafts.save(match.turn({first}));
             match.show();
             sample.whenShown = pointAtAStep;
         }},
        {"aiming",
         [](Sample& sample) {
             Match(sample).play(4).show();
             sample.whenShown = aimACard;
         }},
        {"last-stand",
         [](Sample& sample) {
             Match(sample, game::Objective::LastStand).play(10).show();
             sample.whenShown = pointAtAStep;
         }},
        {"delivery",
         [](Sample& sample) {
             Match(sample, game::Objective::SpecialDelivery).play(4).show();
             sample.whenShown = pointAtAStep;
         }},
        {"waiting", [](Sample& sample) { Match(sample).play(5).show(); }},
        {"unsent",
         [](Sample& sample) {
             sample.goOffline();
             Match match(sample);
             match.play(4).show();
             sample.session().outbox.post(match.turn(match.goodTurn()));
         }},
        {"catching-up",
         [](Sample& sample) {
             Match(sample).seatComputer(1).play(3).playUnseen().show();
             sample.whenShown = watchUntilACard;
         }},
        {"won", [](Sample& sample) { Match(sample).play(6).finish(me).show(); }},
        {"lost", [](Sample& sample) { Match(sample).play(6).finish({1}).show(); }},
        {"loading",
         [](Sample& sample) {
             sample.session().status.set(net::Status::State::Connecting);
             Match(sample).list();
         }},
        {"offline",
         [](Sample& sample) {
             sample.goOffline();
             Match(sample).list();
         }},
        {"long-names",
         [](Sample& sample) {
             sample.rename(longNames().first());
             Match(sample, longNames().mid(2, 3), "four-winds").play(5).show();
         }},
        {"eight-seats",
         [](Sample& sample) {
             Match(sample, longNames().mid(1), "grand-exchange").seatComputer(3).play(16).show();
         }},
    }};

} // namespace
} // namespace preview
