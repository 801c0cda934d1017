#pragma once

#include <QImage>
#include <QQuickItem>

namespace ui {

/// An island that is being edited. It keeps its picture, and paints again only around the squares
/// that change. Trees and cliffs need room, so it is a square larger than the map above and at each
/// side, and two below.
class IslandCanvas : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    /// The map's grid of characters.
    Q_PROPERTY(QList<QString> rows MEMBER m_rows NOTIFY changed FINAL)
    /// Device pixels to a square.
    Q_PROPERTY(int pixels MEMBER m_pixels NOTIFY changed FINAL)

public:
    explicit IslandCanvas(QQuickItem* parent = nullptr);

signals:
    void changed();

private:
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;
    void repaint(const QRect& squares);

    QStringList m_rows;
    int m_pixels = 0;
    QStringList m_painted;
    QImage m_image;
};

} // namespace ui
