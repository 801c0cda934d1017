#include "app/preview/states.h"
#include "game/builtin.h"
#include "game/computer/computer.h"
#include "game/options.h"
#include "game/party.h"
#include "game/referee.h"
#include "game/secrets.h"
#include "models/battle/battle_model.h"

namespace preview {
namespace {

using models::battle::BattleModel;

constexpr game::SeatIndex me{0};

/// A real game, which computers play until it shows what a state needs.
class Match {
public:
    Match(Sample& sample, const QStringList& others = {"Corvin Vale"},
          const std::string& map = "herons-ford")
        : m_sample(sample)
        , m_rules{game::builtinContent(), *game::builtinMap(map)}
        , m_game(sample.game(others, map))
    {
        game::Random random{7};
        game::Setup setup{.seats = {{0, {"emberwright", {"ranger", "courier"}}}}, .order = {me}};
        for (int seat = 1; seat <= others.size(); ++seat) {
            setup.seats.push_back({seat, game::randomParty(m_rules.content, random)});
            setup.order.push_back({seat});
        }
        m_state = game::startGame(m_rules, setup).value();
    }

    game::View view() const { return game::seenBy(m_state, me); }
    game::Actions goodTurn() const
    {
        const game::View active = game::seenBy(m_state, m_state.flow.active);
        return game::computerTurn(m_rules, active, game::Level::Normal, 1);
    }

    Match& play(int turns)
    {
        for (int turn = 0; turn < turns; ++turn)
            take(goodTurn());
        return *this;
    }

    /// The loser passes from now on.
    Match& finish(game::SeatIndex winner)
    {
        while (const auto seat = m_state.activeSeat())
            take(seat == winner ? goodTurn() : game::Actions());
        return *this;
    }

    Match& playUnseen()
    {
        m_before = view();
        const int turn = m_state.flow.turn;
        m_unseen = {{turn, game::seenBy(take(goodTurn()), me)}};
        return *this;
    }

    Match& seatComputer(int seat)
    {
        m_game.seats[seat] = {.bot = game::Level::Hard, .team = seat};
        return *this;
    }

    protocol::GameTurn turn(const game::Actions& actions) const
    {
        return {m_game.id, m_state.flow.turn, actions};
    }

    void list()
    {
        m_game.turn = m_state.flow.turn;
        m_game.round = m_state.flow.round;
        m_game.active = m_state.activeSeat();
        m_game.group = m_game.active == me ? protocol::Group::Turn : protocol::Group::Waiting;
        if (!m_game.active) {
            m_game.status = protocol::Status::Finished;
            m_game.group = protocol::Group::Done;
        }
        m_sample.session().games.store(m_game);
        m_sample.show("battle", {{"gameId", m_game.id.text()}});
    }

    void show()
    {
        list();
        m_sample.session().boards.store({.game = m_game,
                                         .view = view(),
                                         .unseen = m_unseen,
                                         .before = m_before,
                                         .pins = {m_rules.content.hash, m_rules.map.hash}});
    }

private:
    game::Events take(const game::Actions& actions)
    {
        game::Step step = game::playTurn(m_rules, m_state, actions).value();
        m_state = step.state;
        return step.events;
    }

    Sample& m_sample;
    game::Rules m_rules;
    protocol::Game m_game;
    game::State m_state;
    std::optional<game::View> m_before;
    std::vector<protocol::PlayedTurn> m_unseen;
};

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
