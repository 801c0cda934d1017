#include "protocol/types.h"

SPELLPOST_DEFINE_JSON(protocol::Game);

namespace protocol {

std::optional<SeatIndex> Game::seatOf(PlayerId player) const
{
    for (int index = 0; index < std::ssize(seats); ++index) {
        if (seats[index].player && seats[index].player->id == player)
            return SeatIndex{index};
    }
    return std::nullopt;
}

std::optional<game::Level> Game::computerOnTurn() const
{
    return active ? seats.at(active->value).bot : std::nullopt;
}

} // namespace protocol
