#include "ui/pictures/pictures.h"

#include <QSvgRenderer>

namespace ui {

void paintGlyph(QPainter& painter, QSizeF area, const QUrlQuery& options)
{
    const QRectF bounds({}, area);
    QSvgRenderer(":/art/glyphs/" + option(options, "name") + ".svg").render(&painter, bounds);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(bounds, QColor(option(options, "color")));
}

} // namespace ui
