#pragma once

// Each check gives the reason against something, or nothing if it is allowed.

#include "game/rules.h"

namespace game {

using Objection = std::optional<Refusal>;

/// `seat` is who asks: nothing for a watcher.
Objection checkTurn(const Table& table, std::optional<SeatIndex> seat);

Objection checkCanMove(const Unit& unit);
Objection checkCanAttack(const Unit& unit);
Objection checkAttackTarget(const Rules& rules, const Table& table, const Unit& unit,
                            Square target);

/// For the active seat, holding `hand`.
Objection checkCanCast(const Rules& rules, const Table& table, const Cards& hand, CardIndex card);
Objection checkCastTarget(const Rules& rules, const Table& table, const Unit& caster,
                          const Card& card, std::optional<Square> target);

/// The hero of that seat whom a revival would bring back.
std::optional<UnitIndex> firstFallen(const Table& table, SeatIndex seat);

} // namespace game
