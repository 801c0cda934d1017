#pragma once

// What only the holder of the whole State can do. For the active seat, turn, round and outcomes,
// see Table.

#include "game/rules.h"

namespace game {

struct Entrant {
    /// Any number: seats with the same one play together.
    int team = 0;
    Party party;
};

struct Setup {
    /// By SeatIndex.
    std::vector<Entrant> seats;
    /// Every seat once.
    std::vector<SeatIndex> order;
    std::uint64_t seed = 0;
    Objective objective = Objective::Shrines;
};

/// Hands are dealt and the first seat may act. The error names what is wrong with the set-up.
Result<State> startGame(const Rules& rules, const Setup& setup);

/// What happened, secrets included, and the state after it.
struct Step {
    Events events;
    State state;
};

struct IllegalTurn {
    /// The place in the list of the first action that was refused.
    int action = 0;
    Refusal cause = Refusal::GameOver;
};

/// Plays all of the active seat's actions or none; then it scores and draws, and either the game
/// ends or the next seat's turn begins. No actions is a pass.
Result<Step, IllegalTurn> playTurn(const Rules& rules, State state, const Actions& actions);

/// A player resigns or is dropped, on or off turn. If a team-mate is still playing, the seat's
/// presence becomes Presence::TakenOver and a computer must play its turns, the present one too.
Result<Step, Refusal> leave(const Rules& rules, State state, SeatIndex seat);

/// Ends a game that nobody plays any more, as a draw among the teams that are still in play.
Step abandon(State state);

} // namespace game
