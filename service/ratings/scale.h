#pragma once

#include "service/ratings/weng_lin.h"

#include <algorithm>
#include <cmath>

namespace service {

inline constexpr int highestRating = 4000;

/// The number that players see. A newcomer has 1200, give or take 200.
inline int ratingOf(const Skill& skill)
{
    constexpr double newcomer = 1200;
    constexpr double pointsPerMu = 24;
    const double rating = newcomer + pointsPerMu * (skill.mu - Skill().mu);
    return std::clamp(static_cast<int>(std::lround(rating)), 0, highestRating);
}

} // namespace service
