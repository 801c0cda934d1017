#include "models/start/starter.h"

#include "models/start/ownership.h"
#include "net/session.h"
#include "protocol/matching.h"

namespace models {

void Starter::play(int opponent, int objective)
{
    const game::Party party = rememberedParty(client().profile(), session());
    const QString letter = opponent == Random
        ? session().outbox.post(protocol::MatchRandom{party})
        : session().outbox.post(protocol::InviteSend{
            .seats = {{.player = session().account.id()}, {.bot = game::Level(opponent)}},
            .objective = game::Objective(objective),
            .party = party});
    client().navigator()->jump("finding", {{"letter", letter}});
}

} // namespace models
