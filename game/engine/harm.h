#pragma once

// Damage, healing and forced movement. Nothing harms the side that caused it.

#include "game/engine/scene.h"

namespace game {

/// Who is behind something that hurts.
struct Blame {
    SeatIndex seat;
    Harm cause = Harm::Attack;
    std::optional<UnitIndex> unit;
    std::optional<CardIndex> card;

    Blame through(Harm other) const { return {seat, other, unit, card}; }
};

/// The unit on that square, if it is a foe of the seat.
std::optional<UnitIndex> foeAt(const Table& table, SeatIndex seat, Square square);

/// Hurts the foe or the structure on a square.
void strike(Scene& scene, Square square, int amount, const Blame& blame);
void heal(Scene& scene, UnitIndex unit, int amount);
void setStatus(Scene& scene, UnitIndex unit, Status status, bool on);

/// Sets off a piece of ground against the foe on it.
void spring(Scene& scene, Ground ground);
/// What water, ground and the objective do to a unit that has just arrived, because of `blame`.
void land(Scene& scene, UnitIndex unit, const Blame& blame);

/// Moves a unit other than on foot.
void shift(Scene& scene, Moved move);
/// In a straight line away from `origin`, with a collision if something is in the way.
void push(Scene& scene, UnitIndex unit, Square origin, int squares, const Blame& blame);
/// Towards `origin`, until something is in the way. An ally is not pulled into water.
void pull(Scene& scene, UnitIndex unit, Square origin, int squares, const Blame& blame);

} // namespace game
