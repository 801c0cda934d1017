#include "tests/game/board.h"

#include "game/objectives/goal.h"
#include "game/secrets.h"

using namespace game;

namespace {

constexpr QStringView letters = u"ABCXYZ";
constexpr QStringView symbols = u"-.#~f*";

constexpr Numbers numbers{.handSize = 2,
                          .manaPerTurn = 3,
                          .maxMana = 6,
                          .wardMana = 6,
                          .shrinePoints = 1,
                          .knockOutPoints = 2,
                          .turnsAway = 1,
                          .collisionDamage = 2,
                          .waterDamage = 3,
                          .burnDamage = 1,
                          .shieldBlock = 2,
                          .forestCover = 1,
                          .stormFrom = 2,
                          .stormUntil = 5,
                          .stormDamage = 3,
                          .targetLetters = 2,
                          .alliesPerLetter = 1,
                          .carrierMove = 2};

} // namespace

Board::Board(const QStringList& rows)
{
    content.numbers = numbers;
    map.width = static_cast<int>(rows.front().size());
    map.height = static_cast<int>(rows.size());
    map.starts.assign(2, Squares(partySize));
    state.flow = {.order = {{0}, {1}}, .lastRound = 10, .target = 10};
    state.players = {{.team = 0, .mana = numbers.manaPerTurn}, {.team = 1}};
    state.piles.resize(2);
    for (int unit = 0; unit < letters.size(); ++unit) {
        content.heroes.push_back(
            {.health = 10, .attack = 2, .move = 3, .range = 3, .ability = {.trait = Trait::Aim}});
        state.units.push_back({.seat = {unit / partySize}, .hero = {unit}, .returnsIn = 99});
    }
    for (const QChar symbol : rows.join("")) {
        const int offset = static_cast<int>(map.terrain.size());
        const Square square{offset % map.width, offset / map.width};
        map.terrain.push_back(symbols.contains(symbol) ? Terrain(symbols.indexOf(symbol))
                                                       : Terrain::Grass);
        if (symbol == '*')
            map.shrines.push_back(square);
        if (symbol == 'H')
            state.structures.push_back({StructureKind::Hedge, square, 2});
        if (const int unit = static_cast<int>(letters.indexOf(symbol)); unit >= 0) {
            state.units[unit] = {{unit / partySize}, {unit}, square, 10};
            map.starts[unit / partySize][unit % partySize] = square;
        }
    }
}

View Board::view() const
{
    return seenBy(state, state.flow.active);
}

UnitIndex Board::index(char letter)
{
    return {static_cast<int>(letters.indexOf(QChar(letter)))};
}

CardIndex Board::give(Card card)
{
    const CardIndex index{static_cast<int>(content.cards.size())};
    content.cards.push_back(std::move(card));
    hero('A').cards.push_back(index);
    state.piles[0].hand.push_back(index);
    ++playerOf('A').handSize;
    return index;
}

QString Board::act(const Action& action)
{
    const auto decided = decide(rules(), state, action);
    if (!decided)
        return QString::fromUtf8(QByteArrayView(reflect::nameOf(decided.error())));
    events = *decided;
    for (const Event& event : events)
        game::apply(state, event);
    return "ok";
}

QString Board::move(char letter, Square to)
{
    return act(Move{index(letter), to});
}

QString Board::attack(char letter, char target)
{
    return act(Attack{index(letter), (*this)[target].at});
}

QString Board::cast(std::vector<Effect> effects, Square target)
{
    const Card card{.target = Target::Square, .range = 9, .effects = std::move(effects)};
    return act(Cast{give(card), target});
}

void Board::playFor(Objective objective)
{
    state.flow.objective = objective;
    state.flow.target = 0;
    for (Unit& unit : state.units) {
        if (objective == Objective::LastStand && !unit.onBoard())
            unit.returnsIn = Unit::never;
    }
    goalOf(state).setUp(rules(), state);
}

void Board::pass(int turns)
{
    for (; turns > 0; --turns) {
        Step step = playTurn(rules(), state, {}).value();
        state = std::move(step.state);
        events = std::move(step.events);
    }
}

QString Board::picture() const
{
    QString text;
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            if (const auto unit = state.unitAt({x, y}))
                text += letters[unit->value];
            else
                text += state.structureAt({x, y}) ? QChar('H') : symbols[int(map.at({x, y}))];
        }
        text += '/';
    }
    return text.chopped(1);
}
