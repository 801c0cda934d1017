#pragma once

#include <QString>

namespace service {

/// Whether a handshake with these `Origin` and `Host` headers comes from a page in a browser.
/// Other clients send no origin, or repeat the address that they dialled.
bool comesFromWebPage(const QString& origin, const QString& host);

} // namespace service
