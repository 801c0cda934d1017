#include "app/preview/match.h"
#include "app/preview/states.h"
#include "models/replay/replay_model.h"

namespace preview {
namespace {

constexpr int toTheEnd = 100;

void seekTwoThirds(QQuickWindow& window)
{
    auto& replay = find<models::replay::ReplayModel>(window);
    replay.seek(replay.turns() * 2 / 3);
}

const Screen replay{
    "replay",
    {
        {"running",
         [](Sample& sample) {
             Match(sample, game::Objective::LastStand).play(11).show("replay");
             sample.whenShown = seekTwoThirds;
         }},
        {"finished",
         [](Sample& sample) {
             Match(sample).play(toTheEnd).show("replay");
             sample.whenShown = seekTwoThirds;
         }},
        {"eight-seats",
         [](Sample& sample) {
             Match(sample, longNames().mid(1), "grand-exchange").play(toTheEnd).show("replay");
             sample.whenShown = seekTwoThirds;
         }},
    }};

} // namespace
} // namespace preview
