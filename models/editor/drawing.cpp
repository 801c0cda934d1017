#include "models/editor/drawing.h"

#include "models/editor/edits.h"

namespace models::editor {

Drawing::Drawing(const game::Map& map)
    : m_map(map.asCustom())
{
}

void Drawing::press(const Pen& pen, game::Square square)
{
    m_stroke = {pen, square};
    if (!m_map.contains(square))
        return;
    game::Map next = m_map;
    usePen(next, pen, square);
    change(next);
}

void Drawing::dragTo(game::Square square)
{
    if (!m_stroke || m_stroke->pen.tool == Editing::Fill)
        return;
    // A seat has one post box, which would sweep away the pieces on its way.
    if (m_stroke->pen.tool == Editing::Paint && m_stroke->pen.brush == Editing::Box)
        return;

    const game::Square from = std::exchange(m_stroke->last, square);
    const game::Square gap = square - from;
    const int length = std::max(std::abs(gap.x), std::abs(gap.y));
    game::Map next = m_map;
    for (int step = 1; step <= length; ++step) {
        const double part = static_cast<double>(step) / length;
        const game::Square each = from + game::Square{qRound(gap.x * part), qRound(gap.y * part)};
        if (next.contains(each))
            usePen(next, m_stroke->pen, each);
    }
    change(next);
}

void Drawing::replace(const game::Map& map)
{
    release();
    change(map);
}

void Drawing::change(const game::Map& map)
{
    game::Map next = map.asCustom();
    if (next.text == m_map.text)
        return;
    if (!m_stroke || !std::exchange(m_stroke->recorded, true))
        m_past.push_back(m_map.text);
    m_future.clear();
    m_map = std::move(next);
}

void Drawing::travel(Texts& from, Texts& to)
{
    release();
    if (from.empty())
        return;
    to.push_back(m_map.text);
    m_map = game::Map::parseDraft(from.back()).value();
    from.pop_back();
}

} // namespace models::editor
