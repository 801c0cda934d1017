#pragma once

#include <QHashFunctions>
#include <QString>

#include <compare>

namespace base32 {

/// Crockford's base 32, in dashed groups of four, at least eight digits long.
QByteArray encode(qint64 number);

/// Case, spaces, dashes and the look-alikes O, I and L do not matter. Anything else gives 0.
qint64 decode(QByteArrayView text);

} // namespace base32

/// Names one stored thing. It is a positive number in SQL and text such as `K7QF-29MX` everywhere
/// else. Text that is no ID reads as the null ID, which names nothing.
template <class Tag>
struct Id {
    qint64 value = 0;

    static Id fromText(const QString& text) { return {base32::decode(text.toUtf8())}; }
    QString text() const { return QString::fromLatin1(base32::encode(value)); }

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
    friend size_t qHash(Id id, size_t seed = 0) { return qHash(id.value, seed); }
};

template <class T>
inline constexpr bool isId = false;
template <class Tag>
inline constexpr bool isId<Id<Tag>> = true;
