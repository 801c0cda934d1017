#include "game/map_check.h"

#include <QRegularExpression>

#include <set>

namespace game {
namespace {

using Problems = std::vector<MapProblem>;

void append(Squares& all, const Squares& more)
{
    all.insert(all.end(), more.begin(), more.end());
}

Squares boxesOf(const Map& map)
{
    Squares squares;
    for (const auto& [seat, square] : map.boxes)
        squares.push_back(square);
    return squares;
}

bool isMapId(const QString& id)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern("[a-z0-9-]+"));
    return id.size() <= Map::maxNameLength && pattern.match(id).hasMatch();
}

void checkSeats(const Map& map, Problems& problems)
{
    if (map.seats() < minSeats || map.seats() > maxSeats)
        problems.push_back({MapFault::SeatCount});
    for (SeatIndex seat; seat.value < map.seats(); ++seat.value) {
        if (const Squares& starts = map.starts[seat.value]; starts.size() != partySize)
            problems.push_back({MapFault::StartCount, starts, seat});
    }
}

void checkObjectives(const Map& map, Problems& problems)
{
    const auto supported = [&](Objective objective) { return map.supports(objective); };
    if (std::ranges::none_of(reflect::enumerators<Objective>(), supported))
        problems.push_back({MapFault::NoObjective});
    for (SeatIndex seat; !map.letters.empty() && seat.value < map.seats(); ++seat.value) {
        if (!map.boxes.contains(seat))
            problems.push_back({MapFault::NoBox, map.starts[seat.value], seat});
    }
    if (map.letters.empty() && !map.boxes.empty())
        problems.push_back({MapFault::NoLetter, boxesOf(map)});
    for (const auto& [seat, square] : map.boxes) {
        if (seat.value < 0 || seat.value >= map.seats())
            problems.push_back({MapFault::StrayBox, {square}, seat});
    }
}

void checkSquares(const Map& map, Problems& problems)
{
    Squares starts;
    for (const Squares& each : map.starts)
        append(starts, each);
    // The eye is no object, so it may share its squares.
    Squares objects = starts;
    append(objects, map.letters);
    append(objects, boxesOf(map));
    Squares places = map.squares();
    std::erase_if(places, [&](Square square) { return map.at(square) != Terrain::Shrine; });
    append(places, objects);
    append(places, map.eye);

    const auto report = [&](MapFault fault, auto isWrong) {
        std::set<Square> wrong;
        std::ranges::copy_if(places, std::inserter(wrong, wrong.end()), isWrong);
        if (!wrong.empty())
            problems.push_back({fault, {wrong.begin(), wrong.end()}});
    };
    report(MapFault::BadFooting, [&](Square square) {
        return std::ranges::count(starts, square) > 0 ? map.at(square) != Terrain::Grass
                                                      : !walkable(map.at(square));
    });
    report(MapFault::Crowded,
           [&](Square square) { return std::ranges::count(objects, square) > 1; });
    if (starts.empty() || !walkable(map.at(starts.front())))
        return;
    const std::vector<int> distances = map.walkingDistances({starts.front()});
    report(MapFault::CutOff, [&](Square square) {
        return walkable(map.at(square)) && distances[map.offset(square)] < 0;
    });
}

} // namespace

bool isMapName(const QString& name)
{
    static const QRegularExpression control(R"(\p{Cc})");
    const QString tidy = name.simplified().normalized(QString::NormalizationForm_C);
    return !tidy.isEmpty() && tidy.toUcs4().size() <= Map::maxNameLength && !tidy.contains(control);
}

QString MapProblem::text() const
{
    const int number = seat.value + 1;
    const QString square = squares.empty() ? QString() : nameOf(squares.front());
    switch (fault) {
    case MapFault::BadSize:
        return tr("A map has from 1 to %1 rows and columns.").arg(Map::maxSide);
    case MapFault::BadId:
        return tr("The map needs an id of 1 to %1 letters, digits and dashes.")
            .arg(Map::maxNameLength);
    case MapFault::BadName:
        return tr("The map needs a name of 1 to %1 visible characters.").arg(Map::maxNameLength);
    case MapFault::SeatCount:
        return tr("The map needs start squares for %1 to %2 seats.").arg(minSeats).arg(maxSeats);
    case MapFault::StartCount:
        return tr("Seat %1 needs %2 start squares, but has %3.")
            .arg(number)
            .arg(partySize)
            .arg(squares.size());
    case MapFault::NoObjective:
        return tr("The map needs a shrine, an eye for the storm, or a letter.");
    case MapFault::NoBox:
        return tr("Seat %1 needs a post box.").arg(number);
    case MapFault::NoLetter:
        return tr("The post boxes need a letter.");
    case MapFault::StrayBox:
        return tr("Seat %1 has a post box, but no start squares.").arg(number);
    case MapFault::BadFooting:
        return tr("The piece on %1 needs open ground.").arg(square);
    case MapFault::Crowded:
        return tr("%1 holds more than one piece.").arg(square);
    case MapFault::CutOff:
        return tr("%1 cannot be reached on foot from seat 1.").arg(square);
    }
    Q_UNREACHABLE();
}

std::vector<MapProblem> problemsOf(const Map& map)
{
    const auto fits = [](int side) { return side >= 1 && side <= Map::maxSide; };
    if (!fits(map.width) || !fits(map.height)
        || static_cast<int>(map.terrain.size()) != map.width * map.height)
        return {{MapFault::BadSize}};

    Problems problems;
    if (!isMapId(QString::fromStdString(map.id)))
        problems.push_back({MapFault::BadId});
    if (!isMapName(QString::fromStdString(map.name)))
        problems.push_back({MapFault::BadName});
    checkSeats(map, problems);
    checkObjectives(map, problems);
    checkSquares(map, problems);
    return problems;
}

} // namespace game
