#pragma once

#include "protocol/envelope.h"
#include "service/transport/listener.h"

namespace service {

/// A JSON-RPC request, with nothing known yet about its method or parameters.
struct Message {
    /// Nothing if the client wants no answer.
    std::optional<json::Raw> id;
    /// These two point into the document.
    std::string_view method;
    json::Value parameters;
    json::Document document;
};

/// What is not a request is always answered, under its ID if it has a usable one.
struct Malformed {
    json::Raw id;
    protocol::Error error;
};

Result<Message, Malformed> parseMessage(Frame frame, QByteArrayView text);

} // namespace service
