#pragma once

// Request keys: a repeated request gets its first result and changes nothing.

#include "service/core/methods.h"

namespace service {

/// The `key` among a request's parameters, as UTF-8.
Result<std::optional<QByteArray>> readKey(json::Value parameters);

json::Raw runOnce(Transaction& tx, const Caller& caller, const Call& call, const QByteArray& key);

} // namespace service
