#include "base/json.h"

#include <QStringList>

#include <span>

namespace json::detail {
namespace {

[[noreturn]] void rethrowAfter(const QString& step)
{
    try {
        throw;
    } catch (Mismatch& mismatch) {
        mismatch.path.prepend(step);
        throw;
    }
}

} // namespace

void mismatch(const char* expected)
{
    throw Mismatch{QString::fromLatin1(expected), {}};
}

void mismatch(const std::string_view* words, std::size_t count)
{
    QStringList choices;
    for (const std::string_view word : std::span(words, count))
        choices << QString::fromUtf8(QByteArrayView(word));
    throw Mismatch{"one of " + choices.join(", "), {}};
}

void mismatch(qint64 least, qint64 most)
{
    throw Mismatch{QStringLiteral("between %1 and %2").arg(least).arg(most), {}};
}

void rethrowWithin(std::string_view member)
{
    rethrowAfter('.' + QString::fromUtf8(QByteArrayView(member)));
}

void rethrowWithin(std::size_t element)
{
    rethrowAfter(QStringLiteral("[%1]").arg(element));
}

QString describe(const Mismatch& mismatch)
{
    const QString place = mismatch.path.startsWith('.') ? mismatch.path.mid(1) : mismatch.path;
    return (place.isEmpty() ? "the value" : place) + " must be " + mismatch.expected;
}

} // namespace json::detail
