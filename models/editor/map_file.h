#pragma once

#include "game/map.h"

#include <QCoreApplication>

namespace models::editor {

/// A map's text file. Each error is a sentence that names the file and the cause.
class MapFile {
    Q_DECLARE_TR_FUNCTIONS(MapFile)

public:
    /// The map may be unfinished, as long as the editor can finish it.
    static Result<game::Map> read(const QString& path);
    /// Whatever was there stays whole unless all of the new text is written.
    static Result<> write(const QString& path, const game::Map& map);
};

} // namespace models::editor
