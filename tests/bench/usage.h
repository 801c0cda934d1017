#pragma once

// What a running process has used so far.

#include <QtGlobal>

#include <chrono>

namespace bench {

/// Of all its threads, in user and kernel mode.
std::chrono::nanoseconds cpuTime(qint64 process);

qint64 residentKiB(qint64 process);

} // namespace bench
