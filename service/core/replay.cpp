#include "service/core/replay.h"

#include "service/store/keys.h"

#include <QCryptographicHash>

namespace service {

Result<std::optional<QByteArray>> readKey(json::Value parameters)
{
    const json::Value key = parameters["key"];
    if (key.isNull())
        return std::nullopt;
    const auto startsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
    const auto text = key.string();
    if (!text || std::ranges::count_if(*text, startsCharacter) > protocol::maxKeyLength) {
        return failure(QStringLiteral("key must be a string of at most %1 characters")
                           .arg(protocol::maxKeyLength));
    }
    return QByteArrayView(*text).toByteArray();
}

json::Raw runOnce(Transaction& tx, const Caller& caller, const Call& call, const QByteArray& key)
{
    const auto hash =
        QCryptographicHash::hash(call.canonicalText(), QCryptographicHash::Blake2b_160);
    if (const auto kept = store::keptResult(tx.db, caller.player, key, tx.now)) {
        if (kept->requestHash != hash)
            refuse(Reason::KeyReused, "This key was used for a different request.");
        return kept->result;
    }
    json::Raw result = call.run(tx, caller);
    store::keepResult(tx.db, caller.player, key, {hash, result}, tx.now);
    return result;
}

} // namespace service
