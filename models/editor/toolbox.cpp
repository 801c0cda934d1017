#include "models/editor/toolbox.h"

namespace models::editor {

void Toolbox::setTool(int tool)
{
    m_pen.tool = Editing::Tool(tool);
    if (tool == Editing::Fill && m_pen.placesPiece())
        m_pen.brush = Editing::Grass;
    emit changed();
}

void Toolbox::setBrush(int brush)
{
    m_pen.brush = Editing::Brush(brush);
    if (m_pen.tool == Editing::Erase || m_pen.placesPiece())
        m_pen.tool = Editing::Paint;
    emit changed();
}

void Toolbox::setSeat(int seat)
{
    m_pen.seat = {seat};
    setBrush(m_pen.brush == Editing::Box ? Editing::Box : Editing::Start);
}

void Toolbox::setSymmetry(int symmetry)
{
    m_pen.symmetry = Editing::Symmetry(symmetry);
    emit changed();
}

} // namespace models::editor
