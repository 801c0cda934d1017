#pragma once

// The events that only Last stand and Special delivery have. See event.h.

#include "game/pieces.h"

namespace game {

/// The storm now covers every square further than `calm` from its eye.
struct StormClosed {
    static constexpr std::string_view type = "storm_closed";

    int calm = 0;
    SPELLPOST_FIELDS(calm)
};

/// A new letter lies there.
struct LetterArrived {
    static constexpr std::string_view type = "letter_arrived";

    Square at;
    SPELLPOST_FIELDS(at)
};

/// The unit picked up a letter from its square.
struct LetterTaken {
    static constexpr std::string_view type = "letter_taken";

    UnitIndex unit;
    SPELLPOST_FIELDS(unit)
};

/// The unit's letter lies on its square. What made it let go follows.
struct LetterDropped {
    static constexpr std::string_view type = "letter_dropped";

    UnitIndex unit;
    SPELLPOST_FIELDS(unit)
};

/// The unit put its letter in the post box on its square. The score follows.
struct LetterDelivered {
    static constexpr std::string_view type = "letter_delivered";

    UnitIndex unit;
    SPELLPOST_FIELDS(unit)
};

} // namespace game
