#pragma once

#include <QLoggingCategory>
#include <QQuickWindow>

namespace app {

/// Logs "first frame" under the category spellpost.start, which is how the start is timed.
inline void logFirstFrame(QQuickWindow& window)
{
    static const QLoggingCategory category("spellpost.start", QtWarningMsg);
    QObject::connect(
        &window, &QQuickWindow::frameSwapped, &window, [] { qCInfo(category) << "first frame"; },
        Qt::SingleShotConnection);
}

} // namespace app
