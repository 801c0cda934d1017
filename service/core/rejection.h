#pragma once

#include "protocol/envelope.h"

namespace service {

using protocol::Reason;

/// Thrown out of a handler to answer with an error. Whatever the handler had done is undone.
struct Rejection {
    protocol::Error error;
};

/// `message` is a sentence for whoever reads a log, and `detail` a stable word.
protocol::Error refusal(Reason reason, const QString& message, std::string_view detail = {});
protocol::Error rateLimited(qint64 retryAfter);

[[noreturn]] void refuse(Reason reason, const QString& message, std::string_view detail = {});
[[noreturn]] void rejectParameters(const QString& message);

} // namespace service
