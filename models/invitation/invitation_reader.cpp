#include "models/invitation/invitation_reader.h"

#include "models/start/ownership.h"
#include "models/texts/game_text.h"
#include "net/session.h"
#include "protocol/matching.h"

namespace models {

using protocol::Answer;
using protocol::GameId;
using protocol::InviteAnswer;
using protocol::Status;

void InvitationReader::start()
{
    connect(&session().games, &net::GameCache::changed, this, &InvitationReader::refresh);
    connect(&session().gameMaps, &net::GameMaps::changed, this, &InvitationReader::refresh);
    connect(&session().outbox, &net::Outbox::changed, this, &InvitationReader::refresh);
    refresh();
}

void InvitationReader::accept()
{
    if (m_canAccept)
        session().outbox.post(InviteAnswer{GameId::fromText(m_gameId), true,
                                           rememberedParty(client().profile(), session())});
}

void InvitationReader::decline()
{
    if (m_canDecline)
        session().outbox.post(InviteAnswer{GameId::fromText(m_gameId), false});
}

void InvitationReader::refresh()
{
    const auto game = session().games.find(GameId::fromText(m_gameId));
    if (!game || m_started)
        return;
    if (game->status == Status::Playing || game->status == Status::Finished)
        return onStarted(*game);

    const bool organiser = game->seatOf(session().account.id()) == protocol::SeatIndex{0};
    m_canDecline =
        game->status == Status::Inviting && !session().outbox.unsent<InviteAnswer>(game->id);
    m_canAccept = m_canDecline && game->group == protocol::Group::Answer;
    m_canReopen = organiser && game->status == Status::Declined;
    m_heading =
        organiser ? tr("Your invitation") : tr("From %1").arg(GameText::seat(game->seats.front()));
    m_remark = remark(*game);

    const auto map = session().gameMaps.of(*game);
    m_setup.show({game->seats, map.get(), game->objective,
                  std::chrono::milliseconds(game->turnTime.value_or(0))},
                 0, [](const protocol::Seat& seat, SeatCell& cell) {
                     cell.mark = GameText::answerMark(seat);
                     cell.remark = seat.player ? GameText::answer(seat.answer) : QString();
                     cell.troubled = seat.answer == Answer::Declined;
                 });
    emit changed();
}

/// The battle opens for whoever moves first. The others have nothing to do there yet.
void InvitationReader::onStarted(const protocol::Game& game)
{
    m_started = true;
    const bool onScreen = client().navigator()->current().properties.value("gameId") == m_gameId;
    const bool computerFirst = game.computerOnTurn().has_value();
    if (onScreen && (game.group == protocol::Group::Turn || computerFirst))
        return client().openGame(m_gameId);
    client().navigator()->close(m_gameId);
    if (game.active)
        client().notices()->tell({.message = GameText::begun(game, session().account.id()),
                                  .gameId = m_gameId,
                                  .topic = m_gameId});
}

QString InvitationReader::remark(const protocol::Game& game) const
{
    if (session().outbox.unsent<InviteAnswer>(game.id))
        return tr("Your answer is waiting to be sent.");
    if (game.status == Status::Declined)
        return tr("%1. It counts in nobody's record.").arg(GameText::declined(game));
    const auto open = std::ranges::count(game.seats, Answer::Invited, &protocol::Seat::answer);
    if (game.group == protocol::Group::Answer && open == 1)
        return tr("Everyone else has accepted: the game begins when you do.");
    return tr("The game begins after %n more answer(s).", nullptr, static_cast<int>(open));
}

} // namespace models
