#pragma once

// The Plackett-Luce model of Weng and Lin, "A Bayesian Approximation Method for Online Ranking"
// (2011), with the constants that OpenSkill uses.

#include <vector>

namespace service {

/// A belief about a player's strength: its mean, and how uncertain that is.
struct Skill {
    double mu = 25;
    double sigma = 25.0 / 3;
};

struct RankedTeam {
    std::vector<Skill> members;
    /// Lower is better, and equal is a tie.
    int rank = 0;
};

/// The same teams with the skills that follow from this result.
std::vector<RankedTeam> rate(std::vector<RankedTeam> teams);

} // namespace service
