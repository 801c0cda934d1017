#include "net/account_sync.h"

#include "net/replies.h"
#include "protocol/accounts.h"
#include "protocol/catalog.h"

namespace net {

AccountSync::AccountSync(Channel& channel, Outbox& outbox, Cache& cache, Account& account)
{
    const auto takePlayer = [&](const auto& news) { account.update(news.player, account.epoch()); };
    const auto takeCatalog = [&](const protocol::Catalog& catalog) {
        storeReply(cache, protocol::CatalogGet{}, catalog);
    };
    const auto takeVacation = [&](const protocol::Vacation& vacation) {
        storeReply(cache, protocol::VacationGet{}, vacation);
    };

    channel.listen<protocol::AccountChanged>(this, takePlayer);
    channel.listen<protocol::CatalogChanged>(this, takeCatalog);
    channel.listen<protocol::VacationChanged>(this, takeVacation);
    connect(&outbox, &Outbox::delivered, this, [=](const Letter& letter, json::Value result) {
        if (letter.method == protocol::AccountAvatar::method)
            json::read<protocol::PlayerReply>(result).map(takePlayer);
        else if (letter.method == protocol::SetsClaim::method)
            json::read<protocol::Catalog>(result).map(takeCatalog);
        else if (letter.method == protocol::VacationSet::method)
            json::read<protocol::Vacation>(result).map(takeVacation);
    });
}

} // namespace net
