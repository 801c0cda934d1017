#pragma once

// Heroes, cards and the rules' numbers, as read from resources/data/content.json.

#include "base/result.h"
#include "game/effect.h"

namespace game {

struct Numbers {
    int handSize = 0;
    int manaPerTurn = 0;
    /// Unspent mana is kept, up to this.
    int maxMana = 0;
    /// Ending a turn with this much mana shields the mage.
    int wardMana = 0;
    /// What the last seat in the order starts with. Earlier seats get less, and the first none.
    int lateMana = 0;
    int latePoints = 0;
    int shrinePoints = 0;
    int knockOutPoints = 0;
    int targetScore = 0;
    /// Added to the target for each further seat of the largest team.
    int targetPerAlly = 0;
    int lastRound = 0;
    /// The turns that a knocked-out hero misses.
    int turnsAway = 0;
    int collisionDamage = 0;
    int waterDamage = 0;
    int burnDamage = 0;
    int shieldBlock = 0;
    /// What forest takes off an attack from further than the next square.
    int forestCover = 0;

    // Content that an older game has pinned lacks the rest, and gets these values.

    /// The storm first closes in the one round, and leaves only its eye in the other.
    int stormFrom = 3;
    int stormUntil = 9;
    int stormDamage = 3;
    /// The deliveries that win, and how many further seats on the largest team add one.
    int targetLetters = 2;
    int alliesPerLetter = 2;
    /// The most that a hero with a letter can move.
    int carrierMove = 2;
    SPELLPOST_SPARSE_FIELDS(handSize, manaPerTurn, maxMana, wardMana, lateMana, latePoints,
                            shrinePoints, knockOutPoints, targetScore, targetPerAlly, lastRound,
                            turnsAway, collisionDamage, waterDamage, burnDamage, shieldBlock,
                            forestCover, stormFrom, stormUntil, stormDamage, targetLetters,
                            alliesPerLetter, carrierMove)
};

struct Card {
    std::string id;
    std::string name;
    /// The ID of the hero that brings and casts it.
    std::string hero;
    int cost = 0;
    Target target = Target::None;
    int range = 0;
    /// Whether it reaches a target that the caster cannot see.
    bool lobbed = false;
    /// They happen in this order.
    std::vector<Effect> effects;
    SPELLPOST_SPARSE_FIELDS(id, name, hero, cost, target, range, lobbed, effects)

    bool has(EffectKind kind) const;
    /// The sum of the amounts of its effects of that kind.
    int total(EffectKind kind) const;
};

SPELLPOST_ENUM(Role, Mage, Guardian)

/// Heroes that are owned together: the core set, or an expansion.
struct HeroSet {
    std::string id;
    std::string name;
    std::string motto;
    SPELLPOST_FIELDS(id, name, motto)
};

struct Hero {
    std::string id;
    std::string name;
    std::string motto;
    Role role = Role::Mage;
    std::string set;
    int health = 0;
    int attack = 0;
    int move = 0;
    int range = 0;
    Ability ability;
    SPELLPOST_FIELDS(id, name, motto, role, set, health, attack, move, range, ability)

    /// The cards that name this hero. The deck holds one of each.
    Cards cards;

    bool has(Trait trait) const { return ability.trait == trait; }
    /// The ability's amount, or 0 for a hero with another trait.
    int bonus(Trait trait) const { return has(trait) ? ability.amount : 0; }
};

struct Content {
    Numbers numbers;
    /// The core set comes first. Content that an older game has pinned may list none.
    std::vector<HeroSet> sets;
    std::vector<Hero> heroes;
    std::vector<Card> cards;
    SPELLPOST_SPARSE_FIELDS(numbers, sets, heroes, cards)

    /// What parse() makes this from, and the hash by which a game pins it.
    std::string text;
    std::string hash;

    static Result<Content> parse(std::string_view text);

    const Hero& hero(HeroIndex index) const { return heroes.at(index.value); }
    const Card& card(CardIndex index) const { return cards.at(index.value); }
    std::optional<HeroIndex> findHero(std::string_view id) const;
    std::optional<CardIndex> findCard(std::string_view id) const;
};

} // namespace game
