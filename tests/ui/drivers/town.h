#pragma once

#include "protocol/friends.h"
#include "tests/support/test_games.h"
#include "tests/ui/drivers/start_driver.h"

#include <QTemporaryDir>

namespace support {

/// A service on which Ada has a window, and Bo and Cy speak the protocol.
struct Town {
    Town() { signUp(ada, "Ada"); }

    protocol::PlayerId adaId() const { return ada.session().account.id(); }

    void befriend(TestClient& other)
    {
        other.call(protocol::FriendsAdd{{adaId()}});
        ada.session().outbox.post(protocol::FriendsAdd{{other.id()}});
        await([&] { return ada.session().outbox.letters().empty(); }, "a friendship");
    }

    /// Moves the service's clock, and has the window notice.
    void pass(std::chrono::milliseconds time)
    {
        service.advance(time);
        ada.session().connection.ping();
    }

    QTemporaryDir data;
    TestService service;
    TestClient bo{service.url(), "Bo"};
    TestClient cy{service.url(), "Cy"};
    TestWindow ada{data.path(), "ada", service.url()};
};

} // namespace support
