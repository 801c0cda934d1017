#pragma once

#include "service/transport/connection.h"

#include <boost/beast/core/role.hpp>

namespace service {

/// A socket that hears the client out before it closes. Beast closes its own after one read, and
/// the unread rest of an oversized message then resets the connection, closing code and all.
struct LingeringSocket : TcpSocket {
    explicit LingeringSocket(TcpSocket socket)
        : TcpSocket(std::move(socket))
    {
    }
};

template <class Handler>
void discardUntilClosed(TcpSocket& socket, Handler done)
{
    thread_local std::array<char, 4096> discarded;
    socket.async_read_some(asio::buffer(discarded),
                           [&socket, done = std::move(done)](ErrorCode ended, std::size_t) mutable {
                               if (ended)
                                   done(ErrorCode());
                               else
                                   discardUntilClosed(socket, std::move(done));
                           });
}

/// Beast finds this by its name. The stream's own timeouts bound how long it takes.
template <class Handler>
void async_teardown(boost::beast::role_type, LingeringSocket& socket, Handler&& done)
{
    ErrorCode ignored;
    socket.shutdown(TcpSocket::shutdown_send, ignored);
    discardUntilClosed(socket, std::forward<Handler>(done));
}

} // namespace service
