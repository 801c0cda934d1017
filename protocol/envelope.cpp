#include "protocol/envelope.h"

#include <QStringBuilder>

namespace protocol {
namespace {

constexpr char opening[] = R"({"jsonrpc":"2.0",)";

QByteArray withKey(const QByteArray& object, const QString& key)
{
    if (key.isEmpty())
        return object;
    const char* separator = object == "{}" ? "" : ",";
    return object.chopped(1) % separator % R"("key":)" % json::write(key) % '}';
}

} // namespace

QByteArray requestFrame(qint64 id, std::string_view method, const json::Raw& parameters,
                        const QString& key)
{
    return opening % QByteArray(R"("id":)") % QByteArray::number(id) % R"(,"method":)"
        % json::write(method) % R"(,"params":)" % withKey(parameters.text, key) % '}';
}

QByteArray notificationFrame(std::string_view method, const json::Raw& parameters)
{
    const auto name = QByteArray::fromRawData(method.data(), std::ssize(method));
    return opening % ("\"method\":\"" % name) % R"(","params":)" % parameters.text % '}';
}

QByteArray resultFrame(const json::Raw& id, const json::Raw& result)
{
    return opening % (R"("id":)" % id.text) % R"(,"result":)" % result.text % '}';
}

QByteArray errorFrame(const json::Raw& id, const Error& error)
{
    return opening % (R"("id":)" % id.text) % R"(,"error":)" % json::write(error) % '}';
}

} // namespace protocol
