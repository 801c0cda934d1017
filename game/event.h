#pragma once

// What happened, in order. An event carries its results, so applying it needs no rules, and a
// stored game replays the same after the rules have changed.

#include "base/json.h"
#include "game/objective_event.h"
#include "game/table.h"

#include <cstdint>

namespace game {

SPELLPOST_ENUM(Travel, Walk, Leap, Push, Pull)
SPELLPOST_ENUM(Harm, Attack, Card, Collision, Water, Burning, Thorns, Fire, Snare, Omen, Storm)
SPELLPOST_ENUM(Feat, Shrine, KnockOut, Delivery)

/// `path` begins where the unit stood and ends where it stands. A leap has only those two.
struct Moved {
    static constexpr std::string_view type = "moved";

    UnitIndex unit;
    Travel how = Travel::Walk;
    Squares path;
    SPELLPOST_FIELDS(unit, how, path)
};

struct Swapped {
    static constexpr std::string_view type = "swapped";

    UnitIndex unit;
    UnitIndex other;
    SPELLPOST_FIELDS(unit, other)
};

/// A pushed unit struck what is at `obstacle`, which may be off the board. Damage follows.
struct Collided {
    static constexpr std::string_view type = "collided";

    UnitIndex unit;
    Square obstacle;
    SPELLPOST_FIELDS(unit, obstacle)
};

/// The swing or shot. What it did follows.
struct Attacked {
    static constexpr std::string_view type = "attacked";

    UnitIndex unit;
    Square target;
    SPELLPOST_FIELDS(unit, target)
};

/// The card leaves the hand, and `mana` is what remains. What it did follows.
struct CardCast {
    static constexpr std::string_view type = "card_cast";

    UnitIndex unit;
    CardIndex card;
    std::optional<Square> target;
    int mana = 0;
    SPELLPOST_FIELDS(unit, card, target, mana)
};

/// `health` is what remains. `amount` is 0 when a shield took it all.
struct Damaged {
    static constexpr std::string_view type = "damaged";

    UnitIndex unit;
    int amount = 0;
    int health = 0;
    Harm cause = Harm::Attack;
    std::optional<UnitIndex> by;
    std::optional<CardIndex> card;
    SPELLPOST_FIELDS(unit, amount, health, cause, by, card)
};

struct Healed {
    static constexpr std::string_view type = "healed";

    UnitIndex unit;
    int amount = 0;
    int health = 0;
    SPELLPOST_FIELDS(unit, amount, health)
};

struct StatusChanged {
    static constexpr std::string_view type = "status_changed";

    UnitIndex unit;
    Status status = Status::Burning;
    bool on = false;
    SPELLPOST_FIELDS(unit, status, on)
};

/// The unit may move, or attack, once more.
struct Refreshed {
    static constexpr std::string_view type = "refreshed";

    UnitIndex unit;
    bool move = false;
    bool attack = false;
    SPELLPOST_FIELDS(unit, move, attack)
};

/// `returnsIn` may be Unit::never.
struct KnockedOut {
    static constexpr std::string_view type = "knocked_out";

    UnitIndex unit;
    int returnsIn = 0;
    SPELLPOST_FIELDS(unit, returnsIn)
};

struct Returned {
    static constexpr std::string_view type = "returned";

    UnitIndex unit;
    Square at;
    int health = 0;
    SPELLPOST_FIELDS(unit, at, health)
};

struct StructureRaised {
    static constexpr std::string_view type = "structure_raised";

    Structure structure;
    SPELLPOST_FIELDS(structure)
};

struct StructureDamaged {
    static constexpr std::string_view type = "structure_damaged";

    Square at;
    int amount = 0;
    int health = 0;
    SPELLPOST_FIELDS(at, amount, health)
};

struct StructureBroken {
    static constexpr std::string_view type = "structure_broken";

    Square at;
    StructureKind kind = StructureKind::Hedge;
    SPELLPOST_FIELDS(at, kind)
};

struct GroundLaid {
    static constexpr std::string_view type = "ground_laid";

    Ground ground;
    SPELLPOST_FIELDS(ground)
};

/// `struck` tells an omen that fell or a snare that sprang from ground that merely went away.
struct GroundCleared {
    static constexpr std::string_view type = "ground_cleared";

    Square at;
    GroundKind kind = GroundKind::Fire;
    bool struck = false;
    SPELLPOST_FIELDS(at, kind, struck)
};

struct ManaGained {
    static constexpr std::string_view type = "mana_gained";

    SeatIndex seat;
    int amount = 0;
    int mana = 0;
    SPELLPOST_FIELDS(seat, amount, mana)
};

/// `at` is the shrine, the post box, or where the foe fell.
struct Scored {
    static constexpr std::string_view type = "scored";

    SeatIndex seat;
    int points = 0;
    Feat feat = Feat::Shrine;
    Square at;
    SPELLPOST_FIELDS(seat, points, feat, at)
};

/// The seat's hand and deck are given up, and exactly these cards become its discards.
struct Regrouped {
    static constexpr std::string_view type = "regrouped";

    SeatIndex seat;
    Cards cards;
    SPELLPOST_FIELDS(seat, cards)
};

/// The discards became the deck. Nobody may see `deck` or `random`.
struct Shuffled {
    static constexpr std::string_view type = "shuffled";

    SeatIndex seat;
    Cards deck;
    std::uint64_t random = 0;
    SPELLPOST_FIELDS(seat, deck, random)
};

/// `cards` is empty for all but that seat.
struct Drew {
    static constexpr std::string_view type = "drew";

    SeatIndex seat;
    int count = 0;
    Cards cards;
    SPELLPOST_FIELDS(seat, count, cards)
};

struct TurnEnded {
    static constexpr std::string_view type = "turn_ended";

    SeatIndex seat;
    SPELLPOST_FIELDS(seat)
};

/// `mana` is what the seat now has.
struct TurnBegan {
    static constexpr std::string_view type = "turn_began";

    SeatIndex seat;
    int round = 0;
    int mana = 0;
    SPELLPOST_FIELDS(seat, round, mana)
};

/// Unless a computer takes over, the whole team's heroes leave the board.
struct SeatLeft {
    static constexpr std::string_view type = "seat_left";

    SeatIndex seat;
    bool takenOver = false;
    SPELLPOST_FIELDS(seat, takenOver)
};

struct GameEnded {
    static constexpr std::string_view type = "game_ended";

    Ending ending;
    SPELLPOST_FIELDS(ending)
};

using Event =
    std::variant<Moved, Swapped, Collided, Attacked, CardCast, Damaged, Healed, StatusChanged,
                 Refreshed, KnockedOut, Returned, StructureRaised, StructureDamaged,
                 StructureBroken, GroundLaid, GroundCleared, ManaGained, Scored, Regrouped,
                 Shuffled, Drew, TurnEnded, TurnBegan, SeatLeft, GameEnded, StormClosed,
                 LetterArrived, LetterTaken, LetterDropped, LetterDelivered>;
using Events = std::vector<Event>;

} // namespace game

SPELLPOST_DECLARE_JSON(game::Event);
