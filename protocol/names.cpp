#include "protocol/names.h"

#include <QList>

#include <unicode/ubrk.h>
#include <unicode/uchar.h>

namespace protocol {
namespace {

/// Room for a name made of the longest emoji, but not for a tower of accents.
constexpr qsizetype mostCodeUnits = 16 * longestName;

constexpr char32_t blankBraille = 0x2800;

constexpr std::array adjectives{
    "Amber",  "Ashen",  "Bold",    "Brisk",  "Candid", "Clever", "Copper", "Dapper",
    "Dewy",   "Dusky",  "Eager",   "Fabled", "Frosty", "Gentle", "Gilded", "Hasty",
    "Hidden", "Inky",   "Ivory",   "Jolly",  "Keen",   "Lucky",  "Merry",  "Misty",
    "Mossy",  "Nimble", "Patient", "Plucky", "Quiet",  "Roving", "Russet", "Silver",
    "Sleepy", "Starry", "Stormy",  "Swift",  "Twilit", "Velvet", "Wily",   "Wintry"};
constexpr std::array creatures{
    "Badger", "Beetle",  "Crane",  "Cricket", "Curlew",   "Dove",  "Falcon",  "Ferret",
    "Finch",  "Firefly", "Fox",    "Hare",    "Hedgehog", "Heron", "Jackdaw", "Kestrel",
    "Lark",   "Lynx",    "Magpie", "Marten",  "Mole",     "Moth",  "Newt",    "Otter",
    "Owl",    "Petrel",  "Pigeon", "Plover",  "Puffin",   "Raven", "Robin",   "Rook",
    "Snail",  "Sparrow", "Stoat",  "Swallow", "Tern",     "Toad",  "Vole",    "Wren"};

QStringView trimmed(QStringView text)
{
    const auto isPadding = [](QChar unit) {
        return unit.isSpace() || unit == QChar::ByteOrderMark;
    };
    while (!text.isEmpty() && isPadding(text.front()))
        text = text.sliced(1);
    while (!text.isEmpty() && isPadding(text.back()))
        text.chop(1);
    return text;
}

/// Would break a line, turn the text around it, or is what is left of damaged text.
bool isForbidden(uint point)
{
    constexpr auto categories = U_GC_CC_MASK | U_GC_CS_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK;
    const auto character = static_cast<UChar32>(point);
    return (U_GET_GC_MASK(character) & categories) != 0
        || u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL) || QChar::isNonCharacter(point)
        || point == QChar::ReplacementCharacter;
}

bool isInvisible(uint point)
{
    return point == blankBraille
        || u_hasBinaryProperty(static_cast<UChar32>(point), UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

/// Joiners and variation selectors are invisible, but welcome as parts of a visible grapheme.
bool isAllowed(QStringView grapheme)
{
    const QList<uint> points = grapheme.toUcs4();
    return std::ranges::none_of(points, isForbidden) && !std::ranges::all_of(points, isInvisible);
}

QList<QStringView> graphemesOf(QStringView text)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUBreakIteratorPointer breaks(
        ubrk_open(UBRK_CHARACTER, "", text.utf16(), static_cast<int32_t>(text.size()), &status));
    if (U_FAILURE(status))
        qFatal("ICU cannot split text: %s", u_errorName(status));
    QList<QStringView> graphemes;
    for (int32_t start = 0; start < text.size();) {
        const int32_t end = ubrk_next(breaks.getAlias());
        graphemes << text.sliced(start, end - start);
        start = end;
    }
    return graphemes;
}

} // namespace

Result<QString, NameFault> cleanName(const QString& typed)
{
    const QStringView name = trimmed(typed);
    if (name.size() > mostCodeUnits)
        return failure(NameFault::TooLong);
    const QList<QStringView> graphemes = graphemesOf(name);
    if (!std::ranges::all_of(graphemes, isAllowed))
        return failure(NameFault::HiddenCharacter);
    if (graphemes.size() < shortestName)
        return failure(NameFault::TooShort);
    if (graphemes.size() > longestName)
        return failure(NameFault::TooLong);
    return name.toString();
}

QString suggestName(quint64 seed)
{
    return QString::fromLatin1(adjectives[seed % adjectives.size()]) + ' '
        + creatures[seed / adjectives.size() % creatures.size()];
}

} // namespace protocol
