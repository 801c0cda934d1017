#include "models/tutorial/coach.h"

#include "net/session.h"

namespace models::tutorial {
namespace {

using battle::Phase;

/// What to pick up for an action, and the square to press then.
struct Gesture {
    battle::Aim aim;
    game::Square square;
};

Gesture gestureOf(const game::Action& action)
{
    if (const auto* move = std::get_if<game::Move>(&action))
        return {{.unit = move->unit}, move->to};
    if (const auto* attack = std::get_if<game::Attack>(&action))
        return {{.unit = attack->unit}, attack->target};
    const auto& cast = std::get<game::Cast>(action);
    return {{.card = cast.card}, cast.target.value()};
}

int slotOf(const game::View& view, game::CardIndex card)
{
    return static_cast<int>(std::ranges::find(view.hand, card) - view.hand.begin());
}

} // namespace

void Coach::setClient(Client* client)
{
    m_client = client;
    if (client)
        m_feed.seat(client->session()->account.player().value());
}

void Coach::follow(battle::BattleModel* battle)
{
    m_battle = battle;
    connect(battle->controls(), &battle::TurnControls::planned, this,
            [this] { m_returned = false; });
    connect(battle->controls(), &battle::TurnControls::changed, this, &Coach::advise);
    connect(&m_feed, &PracticeFeed::returned, this, [this] {
        m_returned = true;
        advise();
    });
    advise();
}

void Coach::next()
{
    if (!m_advice.read)
        return;
    ++m_at;
    m_returned = false;
    advise();
}

void Coach::demonstrate()
{
    battle::TurnControls& controls = *m_battle->controls();
    if (m_advice.undo) {
        do
            controls.undo();
        while (isAstray() && controls.canUndo());
    } else if (m_advice.act) {
        const Gesture gesture = gestureOf(*lesson().action);
        controls.putDown();
        if (gesture.aim.unit)
            controls.pickHero(gesture.aim.unit->value);
        else
            controls.pickCard(slotOf(controls.planner()->view(), *gesture.aim.card));
        controls.pointAtSquare(gesture.square.x, gesture.square.y);
        controls.press();
    }
}

game::Actions Coach::plan() const
{
    return m_battle->controls()->planner()->actions();
}

bool Coach::isAstray() const
{
    return plan() != lesson().before;
}

void Coach::findLesson()
{
    const int turn = m_battle->controls()->planner()->start().flow.turn;
    while (lesson().turn < turn && m_at + 1 < m_lessons.size())
        ++m_at;
    if (lesson().task == Task::Watch && m_battle->standing().phase == Phase::Planning)
        ++m_at;

    const game::Actions planned = plan();
    if (planned == lesson().before)
        return;
    // What the plan completes counts as done, even if the player has run ahead or gone back.
    for (std::size_t at = m_lessons.size() - 1; at > 0; --at) {
        const Lesson& done = m_lessons[at - 1];
        const bool tried = done.task == Task::Undo && at > m_at + 1;
        if (done.turn == turn && done.after == planned && done.before != planned && !tried) {
            m_at = at;
            return;
        }
    }
    if (planned.empty()) {
        const auto first = std::ranges::find_if(
            m_lessons, [turn](const Lesson& each) { return each.turn == turn && each.action; });
        m_at = first == m_lessons.end() ? m_at : first - m_lessons.begin();
    }
}

void Coach::advise()
{
    findLesson();
    Advice advice{lesson().title, lesson().text,
                  tr("%1 of %2").arg(m_at + 1).arg(m_lessons.size())};
    game::Squares squares;
    const bool open = m_battle->controls()->isOpen();
    if (open && isAstray()) {
        advice.title = tr("A fine idea for a real game");
        advice.text = tr("This lesson needs something else, though. Press Undo until we are back "
                         "on our route.");
        advice.undo = true;
    } else if (open) {
        advice.read = lesson().task == Task::Read;
        advice.act = lesson().task == Task::Act;
        advice.undo = lesson().task == Task::Undo;
        advice.send = lesson().task == Task::Send;
        squares = advice.act ? pointAtAction(advice) : lesson().squares;
    }
    if (m_returned)
        advice.title = tr("Returned to sender: one more thing first");
    m_feed.expect(advice.send ? std::optional(lesson().before) : std::nullopt);

    std::vector<Spot> spots;
    for (const game::Square square : squares)
        spots.push_back({square.x, square.y});
    m_spots.assign(spots);
    if (std::exchange(m_advice, advice) != advice)
        emit changed();
}

game::Squares Coach::pointAtAction(Advice& advice) const
{
    const Gesture gesture = gestureOf(*lesson().action);
    const battle::Aim& held = m_battle->controls()->aim();
    const game::View& view = m_battle->controls()->planner()->view();
    if (held.unit == gesture.aim.unit && held.card == gesture.aim.card)
        return {gesture.square};
    if (gesture.aim.unit)
        return {view.unit(*gesture.aim.unit).at};
    advice.card = slotOf(view, *gesture.aim.card);
    return {};
}

} // namespace models::tutorial
