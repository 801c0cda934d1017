#pragma once

#include "models/editor/pen.h"

namespace models::editor {

/// A map with its history. All from press() to release() is one step to undo.
class Drawing {
public:
    explicit Drawing(const game::Map& map);

    const game::Map& map() const { return m_map; }

    void press(const Pen& pen, game::Square square);
    /// Draws a line from the last square, as a quick mouse skips some. It may leave the map.
    void dragTo(game::Square square);
    void release() { m_stroke.reset(); }
    bool isPressed() const { return m_stroke.has_value(); }

    /// As a step of its own.
    void replace(const game::Map& map);

    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }
    void undo() { travel(m_past, m_future); }
    void redo() { travel(m_future, m_past); }

private:
    using Texts = std::vector<std::string>;

    struct Stroke {
        Pen pen;
        game::Square last;
        bool recorded = false;
    };

    void change(const game::Map& map);
    void travel(Texts& from, Texts& to);

    game::Map m_map;
    Texts m_past;
    Texts m_future;
    std::optional<Stroke> m_stroke;
};

} // namespace models::editor
