#include "tests/bench/usage.h"

#include <QFile>

#include <ctime>
#include <unistd.h>

namespace bench {

std::chrono::nanoseconds cpuTime(qint64 process)
{
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(static_cast<pid_t>(process), &clock) != 0
        || clock_gettime(clock, &time) != 0)
        throw std::runtime_error("The measured process has ended.");
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

qint64 residentKiB(qint64 process)
{
    QFile pages(QStringLiteral("/proc/%1/statm").arg(process));
    if (!pages.open(QFile::ReadOnly))
        throw std::runtime_error("The measured process has ended.");
    return pages.readAll().split(' ').value(1).toLongLong() * sysconf(_SC_PAGESIZE) / 1024;
}

} // namespace bench
