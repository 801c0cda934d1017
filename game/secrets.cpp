#include "game/secrets.h"

namespace game {

View seenBy(const State& state, std::optional<SeatIndex> seat)
{
    return {static_cast<const Table&>(state), seat,
            seat ? state.piles.at(seat->value).hand : Cards()};
}

Events seenBy(Events events, std::optional<SeatIndex> seat)
{
    for (Event& event : events) {
        if (auto* drew = std::get_if<Drew>(&event); drew && drew->seat != seat)
            drew->cards.clear();
    }
    return revealed(std::move(events));
}

std::vector<Cards> revealed(const State& state)
{
    std::vector<Cards> hands(state.piles.size());
    std::ranges::transform(state.piles, hands.begin(), &Piles::hand);
    return hands;
}

Events revealed(Events events)
{
    for (Event& event : events) {
        if (auto* shuffled = std::get_if<Shuffled>(&event))
            *shuffled = {.seat = shuffled->seat};
    }
    return events;
}

} // namespace game
