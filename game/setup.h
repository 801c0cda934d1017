#pragma once

// What is chosen before a game, and what comes of it.

#include "base/index.h"
#include "base/reflect.h"

#include <string>
#include <vector>

namespace game {

inline constexpr int minSeats = 2;
inline constexpr int maxSeats = 8;
inline constexpr int partySize = 3;

/// Seats keep their set-up order. The order of play is separate.
using SeatIndex = Index<struct SeatTag>;

/// Heroes by ID. See checkParty() for what makes it valid.
struct Party {
    std::string mage;
    std::vector<std::string> guardians;
    SPELLPOST_FIELDS(mage, guardians)

    bool operator==(const Party&) const = default;
};

SPELLPOST_ENUM(Level, Easy, Normal, Hard)
SPELLPOST_ENUM(Objective, Shrines, LastStand, SpecialDelivery)
SPELLPOST_ENUM(Outcome, Won, Lost, Drawn)

} // namespace game
