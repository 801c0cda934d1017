#include "base/id.h"

#include <QChar>

#include <algorithm>
#include <limits>
#include <string_view>

namespace base32 {
namespace {

constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int groupSize = 4;
constexpr int shortest = 8;

char canonical(char typed)
{
    const auto letter = static_cast<char>(QChar::toUpper(static_cast<uchar>(typed)));
    if (letter == 'O')
        return '0';
    return letter == 'I' || letter == 'L' ? '1' : letter;
}

} // namespace

QByteArray encode(qint64 number)
{
    QByteArray text;
    text.reserve(16);
    auto rest = static_cast<quint64>(number);
    for (int digits = 0; rest > 0 || digits < shortest; ++digits) {
        if (digits > 0 && digits % groupSize == 0)
            text += '-';
        text += alphabet[rest % alphabet.size()];
        rest /= alphabet.size();
    }
    std::reverse(text.begin(), text.end());
    return text;
}

qint64 decode(QByteArrayView text)
{
    constexpr auto radix = static_cast<qint64>(alphabet.size());
    qint64 number = 0;
    for (const char typed : text) {
        if (static_cast<uchar>(typed) > '~')
            return 0;
        if (typed == '-' || QChar::isSpace(typed))
            continue;
        const auto digit = alphabet.find(canonical(typed));
        if (digit == std::string_view::npos || number > std::numeric_limits<qint64>::max() / radix)
            return 0;
        number = number * radix + static_cast<qint64>(digit);
    }
    return number;
}

} // namespace base32
