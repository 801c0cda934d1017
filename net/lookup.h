#pragma once

#include "net/replies.h"
#include "net/session.h"

namespace net {

/// Follows the cached reply to one request, and asks the service afresh at first and after each
/// reconnection. A screen thus paints at once from what was known, online or not.
template <class Request>
class Lookup {
public:
    using Reply = typename Request::Reply;

    /// Calls `changed` now, and whenever reply() or problem() may have changed.
    void follow(Session& session, const Request& request, const std::function<void()>& changed)
    {
        m_session = &session;
        m_request = request;
        m_changed = changed;
        m_problem.reset();
        // Replacing it ends all that belonged to the request before.
        m_context = std::make_unique<QObject>();
        QObject::connect(&session.cache, &Cache::noteChanged, m_context.get(),
                         [this, own = replyNote(request)](std::string_view note) {
                             if (note == own)
                                 read();
                         });
        QObject::connect(&session.status, &Status::changed, m_context.get(), [this] { refresh(); });
        m_reply = cachedReply(session.cache, request);
        refresh();
    }

    void refresh()
    {
        const Status& status = m_session->status;
        m_problem.reset();
        if (m_session->channel.isOpen() && status.isOnline())
            ask();
        else if (!status.isOnline() && status.state() != Status::State::Connecting)
            m_problem = status.problem();
        m_changed();
    }

    const std::optional<Reply>& reply() const { return m_reply; }
    /// Why the reply may be old or missing.
    const std::optional<protocol::Error>& problem() const { return m_problem; }

private:
    void ask()
    {
        m_session->channel.call(m_request, m_context.get(), [this](const Answer<Reply>& answer) {
            if (answer)
                return storeReply(m_session->cache, m_request, *answer);
            m_problem = answer.error();
            m_changed();
        });
    }

    void read()
    {
        m_reply = cachedReply(m_session->cache, m_request);
        m_changed();
    }

    Session* m_session = nullptr;
    Request m_request;
    std::function<void()> m_changed;
    std::unique_ptr<QObject> m_context;
    std::optional<Reply> m_reply;
    std::optional<protocol::Error> m_problem;
};

} // namespace net
