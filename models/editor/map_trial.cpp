#include "models/editor/map_trial.h"

#include "game/map_check.h"
#include "models/start/ownership.h"
#include "net/session.h"
#include "protocol/matching.h"

namespace models::editor {

void MapTrial::start()
{
    connect(&session().ownMaps, &net::OwnMaps::changed, this, &MapTrial::refresh);
    connect(&session().status, &net::Status::changed, this, &MapTrial::refresh);
    connect(&session().outbox, &net::Outbox::changed, this, &MapTrial::refresh);
    connect(&session().outbox, &net::Outbox::delivered, this, &MapTrial::onDelivered);
    refresh();
}

void MapTrial::chooseObjective(int objective)
{
    m_objective = objective;
    refresh();
}

void MapTrial::play()
{
    if (!m_ready)
        return;
    const game::Map map = session().ownMaps.find({m_number}).value();
    protocol::InviteSend request{.seats = {{.player = session().account.id()}},
                                 .objective = game::Objective(m_objective),
                                 .party = rememberedParty(client().profile(), session()),
                                 .mapText = map.text};
    request.seats.resize(map.seats(), {.bot = game::Level::Normal});
    m_letter = session().outbox.post(request);
    refresh();
}

void MapTrial::onDelivered(const net::Letter& letter, json::Value result)
{
    if (letter.key != m_letter)
        return;
    const bool onScreen = client().navigator()->current().properties.value("mapNumber") == m_number;
    if (const auto reply = json::read<protocol::GameReply>(result); reply && onScreen)
        client().navigator()->open("battle", {{"gameId", reply->game.id.text()}});
}

void MapTrial::refresh()
{
    const game::Map map = session().ownMaps.find({m_number}).value_or(game::Map());
    for (const game::Objective other : reflect::enumerators<game::Objective>()) {
        if (!map.supports(game::Objective(m_objective)) && map.supports(other))
            m_objective = qToUnderlying(other);
    }

    const net::Letter* letter = session().outbox.find(m_letter);
    m_ready = false;
    if (!game::problemsOf(map).empty()) {
        m_remark = tr("Finish the map to play on it.");
    } else if (!session().status.isOnline()) {
        m_remark = tr("A game needs a connection.");
    } else if (letter && !letter->refusal) {
        m_remark = tr("Setting up the game…");
    } else {
        m_remark = tr("Against %n computer(s).", nullptr, map.seats() - 1);
        m_ready = true;
    }
    emit changed();
}

} // namespace models::editor
