#include "ui/pictures/pictures.h"

namespace ui {

void paintRibbon(QPainter& painter, QSizeF area, const QUrlQuery& options)
{
    const double line = area.height() / 16;
    const QRectF band = QRectF({}, area).adjusted(line, line, -line, -line);
    const QPointF notch(band.height() / 4, band.height() / 2);
    painter.setPen(QPen(QColor(0x241C3B), line, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(option(options, "color")));
    painter.drawPolygon(QPolygonF{band.topLeft(), band.topRight(), band.bottomRight() - notch,
                                  band.bottomRight(), band.bottomLeft(), band.topLeft() + notch});
}

} // namespace ui
