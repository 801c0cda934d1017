#pragma once

#include "game/referee.h"

#include <QStringList>

/// A duel on a board drawn as text, with the terrain symbols of a map. A, B and C are the heroes
/// of the seat on turn, and X, Y and Z those of its foe; one that is not drawn is far from coming
/// back. H is a hedge with 2 health.
///
/// All heroes have 10 health, 2 attack, 3 move, 3 range and no ability. The numbers are the kit's
/// own, so that tuning the game changes no test.
class Board {
public:
    explicit Board(const QStringList& rows);

    game::Rules rules() const { return {content, map}; }
    game::View view() const;
    static game::UnitIndex index(char letter);
    game::Unit& operator[](char letter) { return state.unit(index(letter)); }
    game::Hero& hero(char letter) { return content.heroes[index(letter).value]; }
    game::Player& playerOf(char letter) { return state.player((*this)[letter].seat); }

    /// Puts a new card of hero A in the hand.
    game::CardIndex give(game::Card card);

    // Each gives "ok" or the name of the refusal.
    QString act(const game::Action& action);
    QString move(char letter, game::Square to);
    QString attack(char letter, char target);
    /// A casts a free card with these effects, at any square that it can see.
    QString cast(std::vector<game::Effect> effects, game::Square target);

    /// Sets the objective up, once the map has been given its pieces.
    void playFor(game::Objective objective);

    void pass(int turns = 1);

    /// The rows as they now stand, with a slash between them.
    QString picture() const;

    game::Content content;
    game::Map map;
    game::State state;
    /// Of the latest action or pass.
    game::Events events;
};
