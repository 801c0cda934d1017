#include "models/editor/map_file.h"

#include "game/map_check.h"

#include <QFileInfo>
#include <QSaveFile>

namespace models::editor {

Result<game::Map> MapFile::read(const QString& path)
{
    const QFileInfo info(path);
    const auto refusal = [&](const QString& cause) {
        return failure(tr("%1 was not imported: %2").arg(info.fileName(), cause));
    };
    // Reading a pipe or a device could wait for ever.
    if (!info.isFile())
        return refusal(tr("there is no such file"));
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        return refusal(file.errorString());
    // One byte over is enough to be refused.
    const std::string text = file.read(game::Map::maxTextSize + 1).toStdString();
    if (file.error() != QFile::NoError)
        return refusal(file.errorString());

    const auto map = game::Map::parseDraft(text);
    if (!map)
        return refusal(map.error());
    const auto problems = game::problemsOf(*map);
    if (!problems.empty() && problems.front().fault <= game::MapFault::BadName)
        return refusal(game::Map::parse(text).error());
    return map->asCustom();
}

Result<> MapFile::write(const QString& path, const game::Map& map)
{
    QSaveFile file(path);
    if (file.open(QFile::WriteOnly) && file.write(QByteArray::fromStdString(map.write())) >= 0
        && file.commit())
        return {};
    return failure(tr("The map was not exported to %1: %2").arg(path, file.errorString()));
}

} // namespace models::editor
