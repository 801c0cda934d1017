#include "tests/support/wait.h"

#include <QCoreApplication>
#include <QTimer>

namespace support {

void waitUntil(const char* what, const std::function<bool()>& condition)
{
    QTimer patience;
    patience.setSingleShot(true);
    patience.start(std::chrono::minutes(1));
    while (!condition()) {
        if (!patience.isActive())
            throw std::runtime_error(std::string("Gave up waiting for ") + what);
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

} // namespace support
