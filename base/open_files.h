#pragma once

#include <sys/resource.h>

/// Each connection is an open file, and the usual soft limit is 1,024. This takes the hard one.
inline void allowManyFiles()
{
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}
