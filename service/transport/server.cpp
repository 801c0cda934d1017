#include "service/transport/server.h"

#include "service/transport/connection.h"

#include <QCoreApplication>

#include <boost/asio/post.hpp>

#include <fcntl.h>

namespace service {
namespace {

using asio::ip::tcp;

/// Under a steady flood there is never a lull, so waiting requests are committed after this many.
constexpr int mostEventsInARound = 1024;

/// Accepting fails when the process is out of files, and would at once fail again.
constexpr std::chrono::milliseconds acceptPause{100};

/// Or a program that the game starts would hold the socket open after the service has stopped.
void closeOnExec(int descriptor)
{
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

std::optional<asio::ip::address> loopbackAddress(const QString& host)
{
    if (host.compare("localhost", Qt::CaseInsensitive) == 0)
        return asio::ip::address_v4::loopback();
    ErrorCode error;
    const auto address = asio::ip::make_address(host.toStdString(), error);
    return error || !address.is_loopback() ? std::nullopt : std::optional(address);
}

void repeat(const std::shared_ptr<Timer>& timer, std::chrono::milliseconds interval,
            std::function<void()> task)
{
    timer->expires_after(interval);
    timer->async_wait([timer, interval, task = std::move(task)](ErrorCode) {
        task();
        repeat(timer, interval, task);
    });
}

} // namespace

struct Server::Private {
    asio::io_context io{1};
    asio::basic_socket_acceptor<tcp, Executor> acceptor{io};
    Timer pause{io};

    void accept(Listener& listener, SocketLimits limits)
    {
        acceptor.async_accept([this, &listener, limits](ErrorCode error, TcpSocket socket) {
            if (error) {
                pause.expires_after(acceptPause);
                pause.async_wait(
                    [this, &listener, limits](ErrorCode) { accept(listener, limits); });
                return;
            }
            closeOnExec(socket.native_handle());
            serveConnection(std::move(socket), listener, limits);
            accept(listener, limits);
        });
    }
};

Server::Server()
    : d(std::make_unique<Private>())
{
}

Server::~Server() = default;

Result<std::unique_ptr<Server>> Server::listen(const QString& host, quint16 port)
{
    const auto address = loopbackAddress(host);
    if (!address) {
        return failure(QCoreApplication::translate(
                           "Service",
                           "%1 is not a loopback address. Connections are not encrypted, so the "
                           "service listens only on 127.0.0.1, ::1 or localhost.")
                           .arg(host));
    }
    try {
        std::unique_ptr<Server> server(new Server);
        server->d->acceptor = {server->d->io, tcp::endpoint(*address, port)};
        closeOnExec(server->d->acceptor.native_handle());
        return server;
    } catch (const boost::system::system_error& error) {
        const QString cause = error.code() == asio::error::address_in_use
            ? QCoreApplication::translate("Service", "The port is already in use")
            : QString::fromStdString(error.code().message());
        return failure(QCoreApplication::translate("Service", "Cannot listen on %1, port %2: %3.")
                           .arg(host, QString::number(port), cause));
    }
}

QUrl Server::url() const
{
    const tcp::endpoint endpoint = d->acceptor.local_endpoint();
    QUrl url;
    url.setScheme("ws");
    url.setHost(QString::fromStdString(endpoint.address().to_string()));
    url.setPort(endpoint.port());
    return url;
}

void Server::every(std::chrono::milliseconds interval, std::function<void()> task)
{
    repeat(std::make_shared<Timer>(d->io), interval, std::move(task));
}

void Server::run(Listener& listener, SocketLimits limits)
{
    d->accept(listener, limits);
    do {
        int events = 0;
        while (events < mostEventsInARound && d->io.poll_one() > 0)
            ++events;
        listener.drained();
    } while (d->io.run_one() > 0);
}

void Server::post(std::function<void()> task)
{
    asio::post(d->io, std::move(task));
}

void Server::stop()
{
    d->io.stop();
}

} // namespace service
