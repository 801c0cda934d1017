#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace game {

/// SplitMix64. The standard library's distributions and shuffle differ between compilers.
struct Random {
    std::uint64_t state = 0;

    std::uint64_t next()
    {
        std::uint64_t bits = state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// From 0 to `count` - 1.
    std::size_t below(std::size_t count) { return next() % count; }

    template <class T>
    void shuffle(std::vector<T>& list)
    {
        for (std::size_t rest = list.size(); rest > 1; --rest)
            std::swap(list[rest - 1], list[below(rest)]);
    }
};

} // namespace game
