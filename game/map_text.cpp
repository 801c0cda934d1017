// Reads and writes the map format of docs/maps.md.

#include "game/hash.h"
#include "game/map_check.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <span>

namespace game {
namespace {

constexpr QStringView signature = u"spellpost-map";
constexpr QStringView version = u"1";

struct Format {
    Q_DECLARE_TR_FUNCTIONS(Format)
};

struct Line {
    int number = 0;
    QString text;

    QString key() const { return text.section(' ', 0, 0).toLower(); }
    QString value() const { return text.section(' ', 1); }
};

using Lines = std::span<const Line>;

auto fault(const Line& line, const QString& cause)
{
    return failure(Format::tr("line %1: %2").arg(QString::number(line.number), cause));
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

Result<> readTitle(const Line& line, Map& map)
{
    const bool isId = line.key() == "id";
    std::string& field = isId ? map.id : map.name;
    if (!field.empty())
        return fault(line, Format::tr("the %1 is given twice").arg(line.key()));
    const QString value = line.value();
    field = (isId ? value.toLower() : value.normalized(QString::NormalizationForm_C)).toStdString();
    return {};
}

Result<Square> readSquare(const Line& line, const QString& name, const Map& map)
{
    static const QRegularExpression pattern("^[A-Z][0-9]{1,2}$");
    if (const QString upper = name.toUpper(); pattern.match(upper).hasMatch()) {
        const Square square{upper[0].unicode() - 'A', upper.sliced(1).toInt() - 1};
        if (map.contains(square))
            return square;
        if (square.y >= 0)
            return fault(line, Format::tr("%1 is outside the grid").arg(upper));
    }
    return fault(line, Format::tr("“%1” is not a square, such as C4").arg(name.left(8)));
}

Result<> readSquares(const Line& line, Squares& squares, const Map& map)
{
    for (const QString& name : line.value().split(' ')) {
        const auto square = readSquare(line, name, map);
        if (!square)
            return failure(square.error());
        if (std::ranges::count(squares, *square) > 0)
            return fault(line, Format::tr("%1 is given twice").arg(nameOf(*square)));
        squares.push_back(*square);
    }
    return {};
}

Result<> readBox(const Line& line, Map& map)
{
    const int number = line.value().section(' ', 0, 0).toInt();
    if (number < 1 || number > maxSeats)
        return fault(line, Format::tr("a post box has a seat and a square, as in “box 1 C4”"));
    const auto square = readSquare(line, line.value().section(' ', 1), map);
    if (!square)
        return failure(square.error());
    if (!map.boxes.emplace(SeatIndex{number - 1}, *square).second)
        return fault(line, Format::tr("seat %1 has two post boxes").arg(number));
    return {};
}

Result<> readField(const Line& line, Map& map)
{
    const QString key = line.key();
    if (key == "id" || key == "name")
        return readTitle(line, map);
    if (key == "eye" || key == "letters")
        return readSquares(line, key == "eye" ? map.eye : map.letters, map);
    if (key == "box")
        return readBox(line, map);
    return fault(line, Format::tr("expected “id”, “name”, “eye”, “letters”, “box” or “grid”"));
}

Result<> readRow(const Line& line, Map& map)
{
    const QString row = line.text.toLower();
    if (map.height == Map::maxSide || row.size() > Map::maxSide)
        return fault(line, Format::tr("a map is at most %1 by %1 squares").arg(Map::maxSide));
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
            const QString cause = Format::tr("column %1 is not one of %2 or a seat's number");
            return fault(line, cause.arg(QString::number(square.x + 1), terrainSymbols));
        }
        if (map.terrain.back() == Terrain::Shrine)
            map.shrines.push_back(square);
    }
    if (map.height > 0 && row.size() != map.width) {
        const QString cause = Format::tr("this row has %1 squares, but the first has %2");
        return fault(line, cause.arg(row.size()).arg(map.width));
    }
    map.width = static_cast<int>(row.size());
    ++map.height;
    return {};
}

/// Names the line of the field or the row that the problem is in, if there is one.
auto refusal(const MapProblem& problem, const Map& map, Lines lines)
{
    if (!problem.squares.empty())
        return fault(lines.last(map.height)[problem.squares.front().y], problem.text());
    for (const Line& line : lines) {
        if ((problem.fault == MapFault::BadId && line.key() == "id")
            || (problem.fault == MapFault::BadName && line.key() == "name"))
            return fault(line, problem.text());
    }
    return failure(problem.text());
}

Result<Map> readMap(Lines lines)
{
    if (lines.empty() || lines[0].key() != signature)
        return failure(Format::tr("a map begins with “%1 %2”").arg(signature, version));
    if (lines[0].value() != version)
        return fault(lines[0], Format::tr("only version %1 can be read").arg(version));

    const auto grid =
        std::ranges::find_if(lines, [](const Line& line) { return line.text.toLower() == "grid"; });
    if (grid == lines.end())
        return failure(Format::tr("the “grid” line is missing"));
    if (grid + 1 == lines.end())
        return fault(*grid, Format::tr("the grid has no rows"));

    // The grid first, since the fields name its squares.
    Map map;
    for (const Line& row : Lines(grid + 1, lines.end())) {
        if (const auto read = readRow(row, map); !read)
            return failure(read.error());
    }
    for (const Line& field : Lines(lines.begin() + 1, grid)) {
        if (const auto read = readField(field, map); !read)
            return failure(read.error());
    }
    map.text = map.write();
    map.hash = hashOf(map.text);
    return map;
}

Result<std::vector<Line>> linesOf(std::string_view text)
{
    if (text.size() > Map::maxTextSize)
        return failure(Format::tr("a map's text is at most %1 bytes").arg(Map::maxTextSize));
    // The decoder drops a byte-order mark.
    QStringDecoder decoder(QStringDecoder::encodingForData(text).value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    const QString decoded = decoder(QByteArrayView(text));
    if (decoder.hasError())
        return failure(Format::tr("the map is not UTF-8 text"));
    return filledLines(decoded);
}

QString fieldLine(const QString& key, const QString& value)
{
    const QString tidy = value.simplified();
    return tidy.isEmpty() ? QString() : key + ' ' + tidy + '\n';
}

QString namesOf(const Squares& squares)
{
    QStringList names;
    for (const Square square : squares)
        names << nameOf(square);
    return names.join(' ');
}

QChar symbolAt(const Map& map, Square square)
{
    for (int seat = 0; seat < map.seats(); ++seat) {
        if (std::ranges::count(map.starts[seat], square) > 0)
            return QChar('1' + seat);
    }
    return terrainSymbols[static_cast<int>(map.at(square))];
}

} // namespace

Result<Map> Map::parseDraft(std::string_view text)
{
    return linesOf(text).and_then([](const std::vector<Line>& lines) { return readMap(lines); });
}

Result<Map> Map::parse(std::string_view text)
{
    return linesOf(text).and_then([](const std::vector<Line>& lines) -> Result<Map> {
        auto map = readMap(lines);
        if (!map)
            return map;
        if (const auto problems = problemsOf(*map); !problems.empty())
            return refusal(problems.front(), *map, lines);
        return map;
    });
}

Map Map::asCustom() const
{
    Map custom = *this;
    custom.id = customId;
    return parseDraft(custom.write()).value();
}

std::string Map::write() const
{
    QString out = fieldLine(signature.toString(), version.toString())
        + fieldLine("id", QString::fromStdString(id))
        + fieldLine("name", QString::fromStdString(name)) + fieldLine("eye", namesOf(eye))
        + fieldLine("letters", namesOf(letters));
    for (const auto& [seat, square] : boxes)
        out += fieldLine(QStringLiteral("box %1").arg(seat.value + 1), nameOf(square));
    out += "grid\n";
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            out += symbolAt(*this, {x, y});
        out += '\n';
    }
    return out.toStdString();
}

} // namespace game
