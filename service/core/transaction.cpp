#include "service/core/transaction.h"

#include "service/core/sessions.h"

namespace service {

void Transaction::tell(PlayerId player, QByteArray frame)
{
    afterCommit([player, frame = std::move(frame)](const Context& context) {
        context.sessions.send(player, frame);
    });
}

} // namespace service
