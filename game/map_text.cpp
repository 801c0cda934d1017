// Reads and checks the map format of docs/rules.md.

#include "game/hash.h"
#include "game/map.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <span>

namespace game {
namespace {

constexpr QStringView signature = u"spellpost-map";
constexpr QStringView version = u"1";
constexpr int maxNameLength = 40;

struct Line {
    int number = 0;
    QString text;

    QString key() const { return text.section(' ', 0, 0).toLower(); }
    QString value() const { return text.section(' ', 1); }
};

using Lines = std::span<const Line>;

auto fault(const Line& line, const QString& cause)
{
    return failure(QStringLiteral("line %1: %2").arg(QString::number(line.number), cause));
}

std::vector<Line> filledLines(QString text)
{
    std::vector<Line> lines;
    int number = 0;
    for (const QString& line : text.replace("\r\n", "\n").replace('\r', '\n').split('\n')) {
        ++number;
        if (const QString tidy = line.simplified(); !tidy.isEmpty())
            lines.push_back({number, tidy});
    }
    return lines;
}

Result<> readField(const Line& line, Map& map)
{
    static const QRegularExpression idPattern("^[a-z0-9-]{1,40}$");
    const bool isId = line.key() == "id";
    if (!isId && line.key() != "name")
        return fault(line, R"(expected "id", "name" or "grid")");
    std::string& field = isId ? map.id : map.name;
    if (!field.empty())
        return fault(line, QStringLiteral("the %1 is given twice").arg(line.key()));
    const QString value =
        isId ? line.value().toLower() : line.value().normalized(QString::NormalizationForm_C);
    if (isId && !idPattern.match(value).hasMatch())
        return fault(line, "an id is 1 to 40 letters, digits and dashes");
    if (value.isEmpty() || value.toUcs4().size() > maxNameLength)
        return fault(line, QStringLiteral("a name has 1 to %1 characters").arg(maxNameLength));
    field = value.toStdString();
    return {};
}

Result<> readRow(const Line& line, Map& map)
{
    const QString row = line.text.toLower();
    if (map.height == Map::maxSide || row.size() > Map::maxSide)
        return fault(line, QStringLiteral("a map is at most %1 by %1 squares").arg(Map::maxSide));
    for (Square square{0, map.height}; square.x < row.size(); ++square.x) {
        const QChar symbol = row[square.x];
        const int seat = symbol.unicode() - '1';
        if (seat >= 0 && seat < maxSeats) {
            map.starts.resize(std::max(map.seats(), seat + 1));
            map.starts[seat].push_back(square);
            map.terrain.push_back(Terrain::Grass);
        } else if (terrainSymbols.contains(symbol)) {
            map.terrain.push_back(static_cast<Terrain>(terrainSymbols.indexOf(symbol)));
        } else {
            const QString cause = "column %1 is not one of %2 or a seat's number";
            return fault(line, cause.arg(QString::number(square.x + 1), terrainSymbols));
        }
        if (map.terrain.back() == Terrain::Shrine)
            map.shrines.push_back(square);
    }
    if (map.height > 0 && row.size() != map.width) {
        const QString cause = "this row has %1 squares, but the first has %2";
        return fault(line, cause.arg(row.size()).arg(map.width));
    }
    map.width = static_cast<int>(row.size());
    ++map.height;
    map.text += row.toStdString() + '\n';
    return {};
}

Result<> checkPlayable(const Map& map, Lines rows)
{
    if (map.seats() < minSeats)
        return failure("the map needs start squares for at least seats 1 and 2");
    Squares places = map.shrines;
    for (int seat = 0; seat < map.seats(); ++seat) {
        const Squares& starts = map.starts[seat];
        if (starts.size() != partySize) {
            const QString cause = "seat %1 needs %2 start squares, but has %3";
            return failure(cause.arg(seat + 1).arg(partySize).arg(starts.size()));
        }
        places.insert(places.end(), starts.begin(), starts.end());
    }
    if (map.shrines.empty())
        return failure("the map needs a shrine");
    const std::vector<int> distances = map.walkingDistances({map.starts[0][0]});
    for (const Square place : places) {
        if (distances[map.offset(place)] < 0) {
            const QString cause = "column %1 cannot be reached on foot from seat 1";
            return fault(rows[place.y], cause.arg(place.x + 1));
        }
    }
    return {};
}

Result<Map> readMap(Lines lines)
{
    if (lines.empty() || lines[0].key() != signature)
        return failure(QStringLiteral(R"(a map begins with "%1 %2")").arg(signature, version));
    if (lines[0].value() != version)
        return fault(lines[0], QStringLiteral("only version %1 can be read").arg(version));

    Map map;
    auto line = lines.begin() + 1;
    for (; line != lines.end() && line->text.toLower() != "grid"; ++line) {
        if (const auto read = readField(*line, map); !read)
            return failure(read.error());
    }
    if (line == lines.end())
        return failure(R"(the "grid" line is missing)");
    if (map.id.empty() || map.name.empty())
        return fault(*line, R"(an "id" and a "name" must come before the grid)");
    map.text = QStringLiteral("%1 %2\n").arg(signature, version).toStdString() + "id " + map.id
        + "\nname " + map.name + "\ngrid\n";

    const Lines rows(line + 1, lines.end());
    for (const Line& row : rows) {
        if (const auto read = readRow(row, map); !read)
            return failure(read.error());
    }
    map.hash = hashOf(map.text);
    return checkPlayable(map, rows).map([&] { return std::move(map); });
}

} // namespace

Result<Map> Map::parse(std::string_view text)
{
    if (text.size() > maxTextSize)
        return failure(QStringLiteral("a map's text is at most %1 bytes").arg(maxTextSize));
    // The decoder drops a byte-order mark.
    QStringDecoder decoder(QStringDecoder::encodingForData(text).value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    const QString decoded = decoder(QByteArrayView(text));
    if (decoder.hasError())
        return failure("the map is not UTF-8 text");
    return readMap(filledLines(decoded));
}

} // namespace game
