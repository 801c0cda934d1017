#pragma once

#include <QByteArrayView>

#include <string>

namespace game {

/// The first 128 bits of the text's SHA-256, in hex.
std::string hashOf(QByteArrayView text);

} // namespace game
