#pragma once

#include "protocol/envelope.h"
#include "protocol/types.h"

namespace protocol {

struct SignedIn {
    Player player;
    /// Revisions and cursors hold within one epoch.
    QString epoch;
    SPELLPOST_FIELDS(player, epoch)
};

struct AuthDevice {
    static constexpr std::string_view method = "auth.device";
    using Reply = SignedIn;

    int protocol = version;
    /// 64 hex digits.
    QString secret;
    std::optional<QString> name;
    SPELLPOST_FIELDS(protocol, secret, name)
};

struct PlayerReply {
    Player player;
    SPELLPOST_FIELDS(player)
};

struct AccountRename {
    static constexpr std::string_view method = "account.rename";
    using Reply = PlayerReply;

    QString name;
    SPELLPOST_FIELDS(name)
};

/// Sent to each of the account's devices.
struct AccountChanged {
    static constexpr std::string_view method = "account.changed";

    Player player;
    SPELLPOST_FIELDS(player)
};

struct Pong {
    Time now = 0;
    /// Where the caller's game list ends.
    QString cursor;
    SPELLPOST_FIELDS(now, cursor)
};

struct Ping {
    static constexpr std::string_view method = "ping";
    using Reply = Pong;

    SPELLPOST_FIELDS()
};

} // namespace protocol
