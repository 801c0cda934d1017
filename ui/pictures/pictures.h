#pragma once

#include <QPainter>
#include <QUrlQuery>

// The pictures that depend on a size, a colour or a map, and so cannot be SVG files. Each fills
// `area`, and reads the options that its QML component gives to Picture.
namespace ui {

void paintGlyph(QPainter &painter, QSizeF area, const QUrlQuery &options);
void paintMap(QPainter &painter, QSizeF area, const QUrlQuery &options);
void paintPaper(QPainter &painter, QSizeF area, const QUrlQuery &options);
void paintRibbon(QPainter &painter, QSizeF area, const QUrlQuery &options);

inline QString option(const QUrlQuery &options, const char *name)
{
    return options.queryItemValue(name, QUrl::FullyDecoded);
}

// A fixed scatter over [0, 1), so that a picture is the same each time it is painted.
inline double scatter(int a, int b)
{
    quint32 bits = quint32(a) * 374761393U + quint32(b) * 668265263U + 2246822519U;
    bits = (bits ^ (bits >> 13)) * 1274126177U;
    return ((bits ^ (bits >> 16)) & 0xFFFF) / 65536.0;
}

} // namespace ui
