#include "game/hash.h"

#include <QCryptographicHash>

namespace game {

std::string hashOf(QByteArrayView text)
{
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256)
        .left(16)
        .toHex()
        .toStdString();
}

} // namespace game
