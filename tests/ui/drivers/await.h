#pragma once

#include <QString>

#include <functional>

namespace support {

/// Runs the event loop until the condition holds, or for much longer than that could take.
bool eventually(const std::function<bool()>& condition);

/// Fails the test and leaves it. Unlike QFAIL, this works from within a helper.
[[noreturn]] void giveUp(const QString& why);

inline void await(const std::function<bool()>& condition, const QString& what)
{
    if (!eventually(condition))
        giveUp("Waited in vain for " + what);
}

} // namespace support
