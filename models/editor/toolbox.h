#pragma once

#include "models/editor/pen.h"

namespace models::editor {

/// The pen as the player sets it. Each choice also changes whichever others would defeat it.
class Toolbox : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(int tool READ tool WRITE setTool NOTIFY changed FINAL)
    Q_PROPERTY(int brush READ brush WRITE setBrush NOTIFY changed FINAL)
    Q_PROPERTY(int seat READ seat WRITE setSeat NOTIFY changed FINAL)
    Q_PROPERTY(int symmetry READ symmetry WRITE setSymmetry NOTIFY changed FINAL)

public:
    using QObject::QObject;

    const Pen& pen() const { return m_pen; }
    int tool() const { return m_pen.tool; }
    int brush() const { return m_pen.brush; }
    int seat() const { return m_pen.seat.value; }
    int symmetry() const { return m_pen.symmetry; }

    void setTool(int tool);
    void setBrush(int brush);
    void setSeat(int seat);
    void setSymmetry(int symmetry);

signals:
    void changed();

private:
    Pen m_pen;
};

} // namespace models::editor
