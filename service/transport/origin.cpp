#include "service/transport/origin.h"

#include <QRegularExpression>
#include <QUrl>

namespace service {

bool comesFromWebPage(const QString& origin, const QString& host)
{
    if (origin.isEmpty())
        return false;
    const QUrl page(origin);
    if (origin == "null" || origin.startsWith("file:", Qt::CaseInsensitive))
        return true;
    if (!origin.startsWith("http", Qt::CaseInsensitive))
        return false;
    // A site can point its own name at this machine, so agreeing with Host is not enough.
    static const QRegularExpression loopback(R"(^(localhost|::1|127(\.\d+){3})$)");
    return !loopback.match(page.host()).hasMatch()
        || page.authority().compare(host, Qt::CaseInsensitive) != 0;
}

} // namespace service
