#include "service/ratings/weng_lin.h"

#include <algorithm>
#include <cmath>

namespace service {
namespace {

/// How far one performance strays from a skill.
constexpr double beta = 25.0 / 6;
/// The uncertainty that each game adds first, so that a rating never freezes.
constexpr double tau = 25.0 / 300;
/// The least share of its variance that a skill keeps.
constexpr double kappa = 0.0001;

struct Strength {
    double mu = 0;
    double variance = 0;
    int rank = 0;
};

/// By how much a team's mean moves, and which share of its variance goes.
struct Update {
    double omega = 0;
    double delta = 0;
};

/// A result is read as picking a winner, then a winner among the rest, and so on.
Update updateOf(const Strength& team, const std::vector<Strength>& all, double spread)
{
    double surprise = 0;
    double information = 0;
    for (const Strength& picked : all) {
        if (picked.rank > team.rank)
            continue;
        double field = 0;
        int tied = 0;
        for (const Strength& other : all) {
            field += other.rank >= picked.rank ? std::exp(other.mu / spread) : 0;
            tied += other.rank == picked.rank ? 1 : 0;
        }
        const double chance = std::exp(team.mu / spread) / field;
        surprise += ((&picked == &team ? 1 : 0) - chance) / tied;
        information += chance * (1 - chance) / tied;
    }
    return {surprise * team.variance / spread,
            information * std::pow(std::sqrt(team.variance) / spread, 3)};
}

} // namespace

std::vector<RankedTeam> rate(std::vector<RankedTeam> teams)
{
    std::vector<Strength> strengths;
    double variance = 0;
    for (RankedTeam& team : teams) {
        Strength& strength = strengths.emplace_back(Strength{.rank = team.rank});
        for (Skill& member : team.members) {
            member.sigma = std::hypot(member.sigma, tau);
            strength.mu += member.mu;
            strength.variance += member.sigma * member.sigma;
        }
        variance += strength.variance + beta * beta;
    }

    for (std::size_t index = 0; index < teams.size(); ++index) {
        const Update update = updateOf(strengths[index], strengths, std::sqrt(variance));
        for (Skill& member : teams[index].members) {
            const double share = member.sigma * member.sigma / strengths[index].variance;
            member.mu += share * update.omega;
            member.sigma *= std::sqrt(std::max(1 - share * update.delta, kappa));
        }
    }
    return teams;
}

} // namespace service
