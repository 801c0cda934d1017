#pragma once

// The map editor, as steps of a story. Squares are named as on screen: "C4".

#include "tests/ui/drivers/test_window.h"

namespace support {

/// The middle of that square of the open map, in the window.
QPoint placeOf(TestWindow& window, const QString& square);
/// Chooses the brush or seat with that name, and drags from one square to the other.
void paint(TestWindow& window, const QString& brush, const QString& from, const QString& to = {});
void renameMap(TestWindow& window, const QString& name);

/// The open map's rows as they are drawn, joined by spaces.
QString drawnGrid(TestWindow& window);

} // namespace support
