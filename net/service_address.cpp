#include "net/service_address.h"

#include <QHostAddress>

namespace net {
namespace {

constexpr qsizetype longestAddress = 300;

} // namespace

Result<ServiceAddress> ServiceAddress::parse(const QString& typed)
{
    const QString text = typed.trimmed();
    if (text.isEmpty())
        return ServiceAddress();
    if (text.size() > longestAddress)
        return failure(tr("An address has %n character(s) at most.", nullptr, longestAddress));

    QUrl url(text.contains("://") ? text : "//" + text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0)
        return failure(tr("“%1” is not an address. One looks like ws://127.0.0.1:7878.").arg(text));
    if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment())
        return failure(tr("A service's address has no user name, “?” or “#” in it."));

    if (url.host() == "localhost")
        url.setHost("127.0.0.1");
    const bool local = QHostAddress(url.host()).isLoopback();
    if (url.scheme().isEmpty())
        url.setScheme(local ? "ws" : "wss");
    else if (url.scheme() == "http" || url.scheme() == "https")
        url.setScheme(url.scheme().replace("http", "ws"));

    if (url.scheme() != "ws" && url.scheme() != "wss")
        return failure(tr("A service's address begins with wss:// or ws://."));
    if (url.scheme() == "ws" && !local)
        return failure(tr("ws:// is not encrypted, so it works only on this computer. "
                          "Ask for the service's wss:// address."));

    if (url.port() == (url.scheme() == "ws" ? 80 : 443))
        url.setPort(-1);
    if (url.path() == "/")
        url.setPath({});
    ServiceAddress address;
    address.m_url = url;
    return address;
}

} // namespace net
