// How each event changes a game. Nothing here may look at rules, heroes, cards or the map.

#include "game/rules.h"
#include "game/secrets.h"

namespace game {
namespace {

void change(Table& table, const Moved& event)
{
    Unit& unit = table.unit(event.unit);
    unit.at = event.path.at(event.path.size() - 1);
    unit.moved |= event.how == Travel::Walk;
}

void change(Table& table, const Swapped& event)
{
    std::swap(table.unit(event.unit).at, table.unit(event.other).at);
}

void change(Table&, const Collided&) { }

void change(Table& table, const Attacked& event)
{
    table.unit(event.unit).acted = true;
}

void change(Table& table, const CardCast& event)
{
    Player& player = table.player(table.unit(event.unit).seat);
    player.mana = event.mana;
    player.discard.push_back(event.card);
    --player.handSize;
}

void change(Table& table, const Damaged& event)
{
    table.unit(event.unit).health = event.health;
}

void change(Table& table, const Healed& event)
{
    table.unit(event.unit).health = event.health;
}

void change(Table& table, const StatusChanged& event)
{
    table.unit(event.unit).*Unit::flagOf(event.status) = event.on;
}

void change(Table& table, const Refreshed& event)
{
    Unit& unit = table.unit(event.unit);
    unit.moved &= !event.move;
    unit.acted &= !event.attack;
}

void takeOff(Unit& unit, int returnsIn)
{
    unit = {.seat = unit.seat, .hero = unit.hero, .at = unit.at, .returnsIn = returnsIn};
}

void change(Table& table, const KnockedOut& event)
{
    takeOff(table.unit(event.unit), event.returnsIn);
}

void change(Table& table, const Returned& event)
{
    Unit& unit = table.unit(event.unit);
    unit.at = event.at;
    unit.health = event.health;
    unit.returnsIn = 0;
}

void change(Table& table, const StructureRaised& event)
{
    table.structures.push_back(event.structure);
}

void change(Table& table, const StructureDamaged& event)
{
    for (Structure& structure : table.structures) {
        if (structure.at == event.at)
            structure.health = event.health;
    }
}

void change(Table& table, const StructureBroken& event)
{
    std::erase_if(table.structures, [&](const Structure& each) { return each.at == event.at; });
}

void change(Table& table, const GroundLaid& event)
{
    table.world.push_back(event.ground);
}

void change(Table& table, const GroundCleared& event)
{
    std::erase_if(table.world, [&](const Ground& each) { return each.at == event.at; });
}

void change(Table& table, const ManaGained& event)
{
    table.player(event.seat).mana = event.mana;
}

void change(Table& table, const Scored& event)
{
    table.player(event.seat).score += event.points;
}

void change(Table& table, const Regrouped& event)
{
    Player& player = table.player(event.seat);
    player.discard = event.cards;
    player.handSize = 0;
    player.deckSize = 0;
}

void change(Table& table, const Shuffled& event)
{
    Player& player = table.player(event.seat);
    player.deckSize = static_cast<int>(player.discard.size());
    player.discard.clear();
}

void change(Table& table, const Drew& event)
{
    table.player(event.seat).handSize += event.count;
    table.player(event.seat).deckSize -= event.count;
}

void change(Table& table, const TurnEnded& event)
{
    ++table.flow.turn;
    for (const UnitIndex index : unitsOf(event.seat)) {
        table.unit(index).moved = false;
        table.unit(index).acted = false;
    }
}

void change(Table& table, const TurnBegan& event)
{
    table.flow.active = event.seat;
    table.flow.round = event.round;
    table.player(event.seat).mana = event.mana;
    for (const UnitIndex index : unitsOf(event.seat)) {
        if (int& returnsIn = table.unit(index).returnsIn; returnsIn > 0)
            --returnsIn;
    }
}

void change(Table& table, const SeatLeft& event)
{
    if (event.takenOver) {
        table.player(event.seat).presence = Presence::TakenOver;
        return;
    }
    for (Unit& unit : table.units) {
        if (table.allied(unit.seat, event.seat)) {
            table.player(unit.seat).presence = Presence::Gone;
            takeOff(unit, 0);
        }
    }
    std::erase_if(table.world,
                  [&](const Ground& ground) { return table.allied(ground.owner, event.seat); });
}

void change(Table& table, const GameEnded& event)
{
    table.flow.ending = event.ending;
}

void change(Table& table, const StormClosed& event)
{
    table.stakes.value().calm = event.calm;
}

void change(Table& table, const LetterArrived& event)
{
    table.stakes.value().letters.push_back(event.at);
}

void change(Table& table, const LetterTaken& event)
{
    Unit& unit = table.unit(event.unit);
    unit.carrying = true;
    // Only one, where several have been dropped on a square.
    Squares& letters = table.stakes.value().letters;
    if (const auto found = std::ranges::find(letters, unit.at); found != letters.end())
        letters.erase(found);
}

void change(Table& table, const LetterDropped& event)
{
    Unit& unit = table.unit(event.unit);
    unit.carrying = false;
    table.stakes.value().letters.push_back(unit.at);
}

void change(Table& table, const LetterDelivered& event)
{
    table.unit(event.unit).carrying = false;
}

void changeTable(Table& table, const Event& event)
{
    std::visit([&](const auto& happened) { change(table, happened); }, event);
}

} // namespace

void changeHand(const Table& table, SeatIndex seat, Cards& hand, const Event& event)
{
    if (const auto* drew = std::get_if<Drew>(&event); drew && drew->seat == seat)
        hand.insert(hand.end(), drew->cards.begin(), drew->cards.end());
    if (const auto* cast = std::get_if<CardCast>(&event);
        cast && table.unit(cast->unit).seat == seat)
        std::erase(hand, cast->card);
    if (const auto* regrouped = std::get_if<Regrouped>(&event);
        regrouped && regrouped->seat == seat)
        hand.clear();
}

void apply(State& state, const Event& event)
{
    changeTable(state, event);
    for (SeatIndex seat; seat.value < std::ssize(state.piles); ++seat.value)
        changeHand(state, seat, state.piles[seat.value].hand, event);
    if (const auto* drew = std::get_if<Drew>(&event))
        state.piles.at(drew->seat.value).deck.resize(state.player(drew->seat).deckSize);
    if (const auto* regrouped = std::get_if<Regrouped>(&event))
        state.piles.at(regrouped->seat.value).deck.clear();
    if (const auto* shuffled = std::get_if<Shuffled>(&event)) {
        state.piles.at(shuffled->seat.value).deck = shuffled->deck;
        state.random = shuffled->random;
    }
}

void apply(View& view, const Event& event)
{
    changeTable(view, event);
    if (view.seat)
        changeHand(view, *view.seat, view.hand, event);
}

} // namespace game
