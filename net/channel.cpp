#include "net/channel.h"

#include <QNetworkProxy>
#include <QWebSocket>

namespace net {
namespace {

/// Far above what a service sends; it keeps a broken one from filling the memory.
constexpr quint64 largestMessage = 32 * protocol::maxMessageBytes;

} // namespace

void Channel::open(const QUrl& url)
{
    Q_ASSERT(!m_socket);
    m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    m_socket->setMaxAllowedIncomingFrameSize(largestMessage);
    m_socket->setMaxAllowedIncomingMessageSize(largestMessage);
    // Plain traffic holds the device secret, so it must not leave this computer through a proxy.
    if (url.scheme() == "ws")
        m_socket->setProxy(QNetworkProxy::NoProxy);

    connect(m_socket, &QWebSocket::connected, this, &Channel::opened);
    connect(m_socket, &QWebSocket::textMessageReceived, this, &Channel::receive);
    // Queued, because the socket words its error only after it has changed state.
    const auto onState = [this, socket = QPointer(m_socket)](QAbstractSocket::SocketState state) {
        if (state == QAbstractSocket::UnconnectedState && socket && socket == m_socket)
            close(socket->errorString());
    };
    connect(m_socket, &QWebSocket::stateChanged, this, onState, Qt::QueuedConnection);
    m_socket->open(url);
}

void Channel::close(const QString& cause)
{
    if (QWebSocket* socket = std::exchange(m_socket, nullptr)) {
        socket->disconnect(this);
        socket->abort();
        socket->deleteLater();
    }
    const auto unanswered = std::exchange(m_waiting, {});
    emit closed(cause);
    for (const auto& [id, waiting] : unanswered) {
        if (waiting.context)
            waiting.handle(failure(protocol::Error{noAnswer, cause}));
    }
}

void Channel::send(std::string_view method, const json::Raw& parameters, const QString& key,
                   QObject* context, RawHandler handle)
{
    if (!m_socket || !m_socket->isValid()) {
        const protocol::Error error{noAnswer, tr("There is no connection")};
        QMetaObject::invokeMethod(
            context, [=] { handle(failure(error)); }, Qt::QueuedConnection);
        return;
    }
    m_waiting[++m_lastId] = {context, std::move(handle)};
    m_socket->sendTextMessage(
        QString::fromUtf8(protocol::requestFrame(m_lastId, method, parameters, key)));
}

void Channel::receive(const QString& text)
{
    const auto document = json::Document::parse(text.toUtf8());
    if (!document)
        return close(unreadable(document.error()).message);
    emit heard();

    const json::Value message = document->root();
    if (const auto method = message["method"].string()) {
        emit notified(*method, message["params"]);
        return;
    }
    const auto node = m_waiting.extract(message["id"].integer().value_or(0));
    if (!node || !node.mapped().context)
        return;
    if (message["error"].isNull())
        return node.mapped().handle(message["result"]);
    const auto error = readAs<protocol::Error>(message["error"]);
    node.mapped().handle(failure(error ? *error : error.error()));
}

protocol::Error Channel::unreadable(const QString& cause)
{
    return {noAnswer, tr("The answer is not one that Spellpost understands (%1)").arg(cause)};
}

} // namespace net
