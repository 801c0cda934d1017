#include "game/computer/search.h"

#include "game/engine/actions.h"
#include "game/options.h"

namespace game {
namespace {

constexpr int mostSteps = 10;

/// The best few plans, best first. Equal values mostly mean the same actions in another order, so
/// only the first of them is kept.
class Shortlist {
public:
    explicit Shortlist(std::size_t size)
        : m_size(size)
    {
    }

    bool wants(int value) const
    {
        return (plans.size() < m_size || value > plans.back().value)
            && std::ranges::count(plans, value, &Plan::value) == 0;
    }

    void add(Plan plan)
    {
        const auto place =
            std::ranges::upper_bound(plans, plan.value, std::greater(), &Plan::value);
        plans.insert(place, std::move(plan));
        if (plans.size() > m_size)
            plans.pop_back();
    }

    std::vector<Plan> plans;

private:
    std::size_t m_size;
};

/// A unit's attacks, and its cards that aim at a foe or hurt those around it: all few, and all a
/// matter of where it stands.
Actions blowsOf(const Rules& rules, const View& view, UnitIndex unit)
{
    Actions blows;
    for (const Square target : attackTargets(rules, view, unit))
        blows.emplace_back(Attack{unit, target});
    for (const CardIndex card : rules.hero(view.unit(unit)).cards) {
        const Card& spell = rules.content.card(card);
        if (spell.target == Target::None && spell.has(EffectKind::Damage)
            && !whyNotCast(rules, view, card))
            blows.emplace_back(Cast{card});
        if (spell.target != Target::Foe)
            continue;
        for (const Square target : castTargets(rules, view, card))
            blows.emplace_back(Cast{card, target});
    }
    return blows;
}

class Search {
public:
    Search(const Rules& rules, const Judge& judge, Effort effort, Random& random)
        : m_rules(rules)
        , m_judge(judge)
        , m_effort(effort)
        , m_random(random)
    {
    }

    /// Offers every next action. A move is also tried with each blow that it opens, as its worth
    /// would not show one step at a time.
    void extend(const Plan& plan, Shortlist& next)
    {
        Actions actions = legalActions(m_rules, plan.view);
        m_random.shuffle(actions);
        for (const Action& action : actions) {
            advance(plan.view, action, m_after);
            offer(plan, {action}, m_after, next);
            const auto* move = std::get_if<Move>(&action);
            if (!move)
                continue;
            for (const Action& blow : blowsOf(m_rules, m_after, move->unit)) {
                advance(m_after, blow, m_afterBlow);
                offer(plan, {action, blow}, m_afterBlow, next);
            }
        }
    }

private:
    void advance(const View& from, const Action& action, View& to) const
    {
        to = from;
        Scene scene(m_rules, to);
        perform(scene, to.hand, action);
    }

    void offer(const Plan& plan, std::initializer_list<Action> more, const View& view,
               Shortlist& next)
    {
        const int value =
            m_judge.value(view, *view.seat) + static_cast<int>(m_random.below(m_effort.noise + 1));
        if (!next.wants(value))
            return;
        Plan longer{plan.actions, view, value};
        longer.actions.insert(longer.actions.end(), more);
        next.add(std::move(longer));
    }

    const Rules& m_rules;
    const Judge& m_judge;
    Effort m_effort;
    Random& m_random;
    // Kept between tries, so that copying into them allocates nothing.
    View m_after;
    View m_afterBlow;
};

} // namespace

std::vector<Plan> searchTurn(const Rules& rules, const Judge& judge, const View& view,
                             Effort effort, Random& random)
{
    Search search(rules, judge, effort, random);
    Shortlist best(effort.width);
    best.add({{}, view, judge.value(view, *view.seat)});
    std::vector<Plan> beam = best.plans;
    for (int step = 0; step < mostSteps && !beam.empty(); ++step) {
        Shortlist next(effort.width);
        for (const Plan& plan : beam)
            search.extend(plan, next);
        beam = std::move(next.plans);
        for (const Plan& plan : beam) {
            if (best.wants(plan.value))
                best.add(plan);
        }
    }
    return std::move(best.plans);
}

} // namespace game
