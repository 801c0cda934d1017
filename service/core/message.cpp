#include "service/core/message.h"

namespace service {
namespace {

auto malformed(int code, const QString& cause, const json::Raw& id = {})
{
    return failure(Malformed{id, {code, cause}});
}

std::optional<json::Raw> readId(json::Value id)
{
    // By way of QString, so that half a surrogate pair does not come back as bad UTF-8.
    if (const auto text = id.string())
        return json::Raw{json::write(QString::fromUtf8(QByteArrayView(*text)))};
    if (const auto number = id.integer())
        return json::Raw{QByteArray::number(*number)};
    if (id.number() || (id.exists() && id.isNull()))
        return json::Raw{id.text()};
    return std::nullopt;
}

json::Value noParameters()
{
    static const json::Document empty = json::Document::parse("{}").value();
    return empty.root();
}

} // namespace

Result<Message, Malformed> parseMessage(Frame frame, QByteArrayView text)
{
    using namespace protocol::code;
    if (frame == Frame::Binary)
        return malformed(notJson, "A message must be a text frame.");
    const auto document = json::Document::parse(text);
    if (!document)
        return malformed(notJson, "The message is not JSON: " + document.error());
    const json::Value root = document->root();
    if (!root.isObject())
        return malformed(notARequest, "A message must be one object; batches are not supported.");

    const auto id = readId(root["id"]);
    if (!id && root["id"].exists())
        return malformed(notARequest, "id must be a string or a number.");
    const json::Raw answerId = id.value_or(json::Raw());
    if (root["jsonrpc"].string() != "2.0")
        return malformed(notARequest, "jsonrpc must be \"2.0\".", answerId);
    const auto method = root["method"].string();
    if (!method)
        return malformed(notARequest, "method must be a string.", answerId);
    const json::Value parameters = root["params"].isNull() ? noParameters() : root["params"];
    // An array is good JSON-RPC, which each method then rejects as its parameters.
    if (!parameters.isObject() && !parameters.isArray())
        return malformed(notARequest, "params must be an object.", answerId);
    return Message{id, *method, parameters, *document};
}

} // namespace service
