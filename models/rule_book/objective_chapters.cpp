#include "models/battle/battle_text.h"
#include "models/rule_book/chapters.h"

namespace models {

using battle::BattleText;
using game::Numbers;

Chapter Chapters::shrines(const Numbers& numbers)
{
    return {"marks/shrine",
            tr("Shrines"),
            tr("The first team to %n point(s) wins.", nullptr, numbers.targetScore),
            "f.*...*.f",
            {{2, "heroes/warden", BattleText::change(numbers.shrinePoints), "marks/shrine"},
             {4, "heroes/duelist", BattleText::change(numbers.knockOutPoints), "marks/defeated"}},
            {{"marks/shrine", tr("Hold shrines"),
              tr("When your turn ends, each of your heroes on a shrine scores %1.")
                  .arg(numbers.shrinePoints)},
             {"marks/defeated", tr("Knock out foes"),
              tr("Each scores %1. The hero misses %n turn(s), and returns with full health.",
                 nullptr, numbers.turnsAway)
                  .arg(numbers.knockOutPoints)},
             {"icons/friends", tr("Teams"),
              tr("Each further seat on the largest team adds %1 to the target.")
                  .arg(numbers.targetPerAlly)},
             {"marks/clock", tr("The last round"),
              tr("After round %1 the best score wins. Late seats start with up to %2.")
                  .arg(numbers.lastRound)
                  .arg(numbers.latePoints)}}};
}

Chapter Chapters::lastStand(const Numbers& numbers)
{
    const QString storm = "tiles/storm";
    return {"marks/storm",
            tr("Last stand"),
            tr("The last team with a hero on the board wins."),
            "f.......f",
            {{0, storm},
             {1, storm},
             {1, "heroes/ranger", BattleText::change(-numbers.stormDamage)},
             {4, "heroes/snowhorn"},
             {5, "heroes/inkshade"},
             {7, storm},
             {8, storm}},
            {{"marks/storm", tr("The storm"),
              tr("It closes in from round %1. By round %2 only its eye is calm.")
                  .arg(numbers.stormFrom)
                  .arg(numbers.stormUntil)},
             {"marks/warning", tr("Keep out of it"),
              tr("When your turn ends, each of your heroes in the storm loses %1 health.")
                  .arg(numbers.stormDamage)},
             {"marks/defeated", tr("Down for good"),
              tr("A fallen hero's cards leave play. Only a card brings the hero back, and its "
                 "caster pays for that in health.")},
             {"marks/clock", tr("The last round"),
              tr("After round %1 the team with the most health wins.").arg(numbers.lastRound)}}};
}

Chapter Chapters::delivery(const Numbers& numbers)
{
    const QString letter = "marks/letter";
    const QString box = "tiles/post-box";
    return {
        letter,
        tr("Special delivery"),
        tr("The first team to deliver %n letter(s) wins. Larger teams need more.", nullptr,
           numbers.targetLetters),
        "...f.....",
        {{0, box}, {2, "heroes/courier", {}, letter}, {5, letter}, {6, "heroes/musher"}, {8, box}},
        {{letter, tr("Pick one up"),
          tr("Stop on a letter to take it. Its carrier moves at most %1, and cannot fly.")
              .arg(numbers.carrierMove)},
         {box, tr("Deliver it"),
          tr("Stop on one of your team's post boxes. A new letter then arrives far from it.")},
         {"marks/push", tr("Make them drop it"),
          tr("A carrier who is moved by a card, or knocked out, leaves the letter behind.")},
         {"marks/clock", tr("The last round"),
          tr("After round %1 the most deliveries win, and then the most letters in hand.")
              .arg(numbers.lastRound)}}};
}

} // namespace models
