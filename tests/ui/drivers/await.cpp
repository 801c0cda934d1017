#include "tests/ui/drivers/await.h"

#include <QTest>

#include <stdexcept>

namespace support {

bool eventually(const std::function<bool()>& condition)
{
    constexpr int patience = 20'000;
    return QTest::qWaitFor(condition, patience);
}

void giveUp(const QString& why)
{
    QTest::qFail(qUtf8Printable(why), __FILE__, __LINE__);
    throw std::runtime_error(why.toStdString());
}

} // namespace support
