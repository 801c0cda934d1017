#include "models/gateway/game_row.h"

#include "game/builtin.h"
#include "models/texts/content_text.h"
#include "models/texts/game_text.h"
#include "models/texts/map_text.h"
#include "models/texts/time_text.h"
#include "protocol/playing.h"

namespace models {
namespace {

using protocol::Game;
using protocol::Group;
using protocol::Status;
using std::chrono::milliseconds;

QString markOf(const protocol::Seat& seat)
{
    if (seat.left)
        return "lost";
    return seat.bot ? "computer" : "";
}

Listing::Ending endingOf(const Game& game, protocol::PlayerId player)
{
    if (game.status == Status::Declined)
        return game.seats.size() == 1 ? Listing::Withdrawn : Listing::Declined;
    const auto mine = game.seatOf(player);
    if (game.group != Group::Done || !mine)
        return Listing::Open;
    const auto result = game.seats[mine->value].result;
    if (result == protocol::Outcome::Won)
        return Listing::Won;
    return result == protocol::Outcome::Drawn ? Listing::Drawn : Listing::Lost;
}

} // namespace

GameRow GameRow::heading(Group group, int games)
{
    const std::array titles{tr("Invitations"), tr("Your turn"), tr("Waiting"), tr("Completed")};
    return {.group = qToUnderlying(group), .headed = games, .title = titles[qToUnderlying(group)]};
}

GameRow GameRow::of(const Game& game, const Reader& reader)
{
    const game::Map* map = game.map ? game::builtinMap(*game.map) : nullptr;
    GameRow row{.group = qToUnderlying(game.group),
                .gameId = game.id.text(),
                .title = GameText::opponents(game, reader.player),
                .detail = progress(game, reader),
                .mapRows = models::mapRows(map),
                .unsent = !reader.unsent.empty(),
                .ending = endingOf(game, reader.player)};
    if (map)
        row.detail = tr("%1 · %2").arg(ContentText::name(map->name), row.detail);
    for (const protocol::Seat& seat : game.seats)
        row.seatMarks << markOf(seat);

    if (game.status == Status::Searching) {
        row.title = tr("Finding an opponent…");
        row.openSeats = game.capacity - static_cast<int>(game.seats.size());
        row.offer = Listing::Withdraw;
    } else if (row.ending == Listing::Withdrawn) {
        row.title = tr("Random match");
    } else if (game.group == Group::Turn) {
        row.offer = Listing::Play;
    }
    if (row.unsent)
        row.offer = Listing::Nothing;

    if (game.deadline && game.group != Group::Done) {
        const milliseconds left(*game.deadline - reader.now);
        row.timeLeft = left.count() > 0 ? TimeText::span(left) : TimeText::left(left);
        row.urgent = game.group == Group::Turn && TimeText::isUrgent(left);
    }
    return row;
}

QString GameRow::progress(const Game& game, const Reader& reader)
{
    if (reader.unsent == protocol::GameTurn::method)
        return tr("Turn not sent yet");
    if (!reader.unsent.empty())
        return tr("Waiting to be sent");

    const QString since = TimeText::ago(milliseconds(reader.now - game.updated));
    if (game.status == Status::Searching)
        return tr("Posted %1").arg(since);
    if (game.group == Group::Done)
        return since;
    if (game.group == Group::Turn || !game.active || game.seats.size() == 2)
        return tr("Round %1").arg(game.round);
    return tr("%1 to play").arg(GameText::seat(game.seats.at(game.active->value)));
}

} // namespace models
