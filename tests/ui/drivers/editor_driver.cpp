#include "tests/ui/drivers/editor_driver.h"

#include "models/editor/map_sheet.h"

#include <QTest>

namespace support {
namespace {

QStringList rowsOn(TestWindow& window)
{
    const auto* sheet =
        window.control("Board").property("sheet").value<models::editor::MapSheet*>();
    return sheet->property("grid").toStringList();
}

} // namespace

QPoint placeOf(TestWindow& window, const QString& square)
{
    const QQuickItem& squares = window.control("Squares");
    const qreal side = squares.height() / static_cast<qreal>(rowsOn(window).size());
    const QPointF middle(square[0].unicode() - 'A' + 0.5, square.sliced(1).toInt() - 0.5);
    return squares.mapToScene(middle * side).toPoint();
}

void paint(TestWindow& window, const QString& brush, const QString& from, const QString& to)
{
    window.click(brush);
    const QPoint end = placeOf(window, to.isEmpty() ? from : to);
    QTest::mousePress(&window.window(), Qt::LeftButton, {}, placeOf(window, from));
    QTest::mouseMove(&window.window(), end);
    QTest::mouseRelease(&window.window(), Qt::LeftButton, {}, end);
}

void renameMap(TestWindow& window, const QString& name)
{
    window.click("Rename");
    window.type("Map name", name);
    window.click("Save");
}

QString drawnGrid(TestWindow& window)
{
    return rowsOn(window).join(' ');
}

} // namespace support
