#pragma once

#include "service/core/transaction.h"

#include <QHash>

namespace service {

/// Allows each key a burst, and after that one use for every interval that passes.
template <class Key>
class RateLimit {
public:
    RateLimit(int burst, std::chrono::milliseconds interval)
        : m_interval(interval.count())
        , m_window(burst * m_interval)
    {
    }

    /// Counts one use, or gives the milliseconds until there is room for it.
    std::optional<qint64> take(const Key& key, Time now)
    {
        Time& rested = m_restedAt[key];
        // Only a clock that was set back can leave it more than a window away.
        if (rested < now || rested > now + m_window)
            rested = now;
        if (const qint64 wait = rested + m_interval - m_window - now; wait > 0)
            return wait;
        rested += m_interval;
        return std::nullopt;
    }

    void forgetRested(Time now)
    {
        m_restedAt.removeIf([now](const auto& entry) { return entry.value() <= now; });
    }

private:
    qint64 m_interval;
    qint64 m_window;
    /// When each key will have its whole burst again.
    QHash<Key, Time> m_restedAt;
};

/// The limits on accounts and addresses, as docs/hosting.md lists them.
class Limits {
public:
    explicit Limits(bool enforced)
        : m_enforced(enforced)
    {
    }

    bool allowsConnection(int alreadyOpen) const;
    /// These give the milliseconds to wait, if the caller is over the limit.
    std::optional<qint64> takeRequest(const Caller& caller, Time now);
    /// For a change that is told to all of a player's friends or opponents.
    std::optional<qint64> takeBroadcast(PlayerId player, Time now);
    std::optional<qint64> takeNewAccount(const Caller& caller, Time now);

    void forgetRested(Time now);

private:
    static constexpr int connectionsOfAddress = 256;

    bool m_enforced;
    RateLimit<PlayerId> m_accountRequests{300, std::chrono::milliseconds(25)};
    RateLimit<PlayerId> m_broadcasts{40, std::chrono::seconds(2)};
    RateLimit<QString> m_strangerRequests{600, std::chrono::milliseconds(25)};
    RateLimit<QString> m_newAccounts{100, std::chrono::seconds(30)};
};

} // namespace service
