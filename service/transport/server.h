#pragma once

#include "base/result.h"
#include "service/transport/listener.h"

#include <QUrl>

#include <memory>

namespace service {

/// The listening port, and the event loop that serves it.
class Server {
public:
    /// Refuses any address but loopback, because nothing is encrypted.
    static Result<std::unique_ptr<Server>> listen(const QString& host, quint16 port);
    ~Server();
    Q_DISABLE_COPY_MOVE(Server)

    QUrl url() const;

    /// Repeats a task for as long as the loop runs.
    void every(std::chrono::milliseconds interval, std::function<void()> task);
    /// Serves until stop().
    void run(Listener& listener, SocketLimits limits);

    /// These two may be called from any thread.
    void post(std::function<void()> task);
    void stop();

private:
    Server();

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace service
