#include "models/texts/content_text.h"

#include <QStringList>

namespace models {

using game::Area;
using game::EffectKind;
using game::Target;
using game::Trait;

namespace {

bool fallsOnFoes(EffectKind kind)
{
    return kind == EffectKind::Damage || kind == EffectKind::Push || kind == EffectKind::Pull
        || kind == EffectKind::Root;
}

bool fallsOnAllies(EffectKind kind)
{
    return kind == EffectKind::Heal || kind == EffectKind::Shield || kind == EffectKind::MoveAgain
        || kind == EffectKind::AttackAgain;
}

bool fallOnTheSame(const game::Effect& one, const game::Effect& other)
{
    return one.area == other.area
        && ((fallsOnFoes(one.kind) && fallsOnFoes(other.kind))
            || (fallsOnAllies(one.kind) && fallsOnAllies(other.kind)));
}

} // namespace

QString ContentText::name(const std::string& english)
{
    return QCoreApplication::translate("Content", english.c_str());
}

QString ContentText::card(const game::Card& card)
{
    QStringList sentences;
    const game::Effect* last = nullptr;
    for (const game::Effect& next : card.effects) {
        sentences << effect(next, card, last && fallOnTheSame(*last, next));
        last = &next;
    }
    return sentences.join(' ');
}

QString ContentText::reach(const game::Card& card)
{
    if (card.target == Target::None)
        return tr("Needs no target");
    return (card.lobbed ? tr("Range %1, over walls") : tr("Range %1")).arg(card.range);
}

QString ContentText::effect(const game::Effect& effect, const game::Card& card, bool sameAsLast)
{
    const QString amount = QString::number(effect.amount);
    const QString whom =
        fallsOnFoes(effect.kind) ? foes(effect.area, card) : allies(effect.area, card);
    switch (effect.kind) {
    case EffectKind::Damage:
        return sameAsLast ? tr("Deal %1.").arg(amount) : tr("Deal %1 to %2.").arg(amount, whom);
    case EffectKind::Push:
        return sameAsLast ? tr("Push %1.").arg(amount) : tr("Push %2 by %1.").arg(amount, whom);
    case EffectKind::Pull:
        return sameAsLast ? tr("Pull %1.").arg(amount) : tr("Pull %2 by %1.").arg(amount, whom);
    case EffectKind::Root:
        return sameAsLast ? tr("Root.") : tr("Root %1.").arg(whom);
    case EffectKind::Heal:
        return sameAsLast ? tr("Heal %1.").arg(amount) : tr("Heal %2 by %1.").arg(amount, whom);
    case EffectKind::Shield:
        return sameAsLast ? tr("Shield.") : tr("Shield %1.").arg(whom);
    case EffectKind::MoveAgain:
        return sameAsLast ? tr("Move again.") : tr("Let %1 move again.").arg(whom);
    case EffectKind::AttackAgain:
        return sameAsLast ? tr("Attack again.") : tr("Let %1 attack again.").arg(whom);
    case EffectKind::Leap:
        return tr("Leap up to %n square(s).", nullptr, card.range);
    case EffectKind::Swap:
        return tr("Swap places with any hero.");
    case EffectKind::Mana:
        return tr("Gain %1 mana.").arg(amount);
    case EffectKind::Revive:
        return tr("Bring back a fallen hero with %1 health.").arg(amount);
    case EffectKind::Raise:
    case EffectKind::Lay:
        return building(effect);
    }
    Q_UNREACHABLE();
}

QString ContentText::foes(Area area, const game::Card& card)
{
    switch (area) {
    case Area::Single:
        return card.target == Target::Foe ? tr("a foe") : tr("a foe there");
    case Area::Around:
        return tr("adjacent foes");
    case Area::Burst:
        return tr("foes in a cross");
    case Area::Wide:
        return tr("foes within 2");
    case Area::Row:
        return tr("foes in a row of 3");
    case Area::Line:
        return tr("all foes in a line");
    }
    Q_UNREACHABLE();
}

QString ContentText::allies(Area area, const game::Card& card)
{
    switch (area) {
    case Area::Single:
        return card.target == Target::None ? tr("the caster") : tr("an ally");
    case Area::Around:
        return tr("adjacent allies");
    case Area::Burst:
        return card.target == Target::None ? tr("the caster and adjacent allies")
                                           : tr("allies there");
    case Area::Wide:
        return tr("allies within 2");
    case Area::Row:
    case Area::Line:
        return tr("allies there");
    }
    Q_UNREACHABLE();
}

QString ContentText::building(const game::Effect& effect)
{
    const int squares = effect.area == Area::Single ? 1
        : effect.area == Area::Row                  ? 3
        : effect.area == Area::Around               ? 4
                                                    : 5;
    if (effect.kind == EffectKind::Lay) {
        switch (effect.ground) {
        case game::GroundKind::Fire:
            return tr("Set %n square(s) alight for a round. Fire deals %1.", nullptr, squares)
                .arg(effect.amount);
        case game::GroundKind::Snare:
            return tr("Lay %n snare(s) to deal %1 and root.", nullptr, squares).arg(effect.amount);
        case game::GroundKind::Omen:
            return tr("Next turn, deal %1 on %n marked square(s).", nullptr, squares)
                .arg(effect.amount);
        }
    }
    switch (effect.structure) {
    case game::StructureKind::Hedge:
        return tr("Grow %n hedge(s).", nullptr, squares);
    case game::StructureKind::Rampart:
        return tr("Raise %n rampart(s) with %1 health.", nullptr, squares).arg(effect.amount);
    case game::StructureKind::Oak:
        return tr("Grow %n oak(s).", nullptr, squares);
    }
    Q_UNREACHABLE();
}

QString ContentText::ability(const game::Ability& ability, const game::Numbers& numbers)
{
    const int amount = ability.amount;
    switch (ability.trait) {
    case Trait::Ignite:
        return tr("Foes hurt by this hero's cards burn for %1 when their turn begins.")
            .arg(numbers.burnDamage);
    case Trait::Shove:
        return tr("Attacks push the foe %n square(s).", nullptr, amount);
    case Trait::Thorns:
        return tr("A foe that attacks from the next square takes %1.").arg(amount);
    case Trait::Steadfast:
        return tr("Pushes and pulls move this hero %n square(s) less.", nullptr, amount);
    case Trait::Aim:
        return tr("Attacks deal %1 more before this hero has moved.").arg(amount);
    case Trait::Flank:
        return tr("Attacks deal %1 more to a foe that stands next to another ally.").arg(amount);
    case Trait::Fly:
        return tr("Flies over water, forest, heroes, fire and snares.");
    case Trait::Aura:
        return tr("When your turn ends, other allies within 2 heal %1.").arg(amount);
    }
    Q_UNREACHABLE();
}

QString ContentText::abilityArt(Trait trait)
{
    switch (trait) {
    case Trait::Ignite:
        return "marks/burning";
    case Trait::Shove:
        return "marks/push";
    case Trait::Thorns:
        return "marks/rooted";
    case Trait::Steadfast:
        return "marks/shielded";
    case Trait::Aim:
        return "marks/sight";
    case Trait::Flank:
        return "stats/attack";
    case Trait::Fly:
        return "marks/leap";
    case Trait::Aura:
        return "marks/heal";
    }
    Q_UNREACHABLE();
}

} // namespace models
