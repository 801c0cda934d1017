#include "models/tutorial/lessons.h"

#include "models/tutorial/practice.h"

namespace models::tutorial {

using game::Attack;
using game::Cast;
using game::Move;
using game::Square;

std::vector<Lesson> Lessons::all()
{
    std::vector<Lesson> lessons;
    // The opponent has the turn in between.
    for (const int turn : {0, 2}) {
        game::Actions plan;
        for (Lesson lesson : turn == 0 ? firstTurn() : secondTurn()) {
            lesson.turn = turn;
            lesson.before = plan;
            if (lesson.action)
                plan.push_back(*lesson.action);
            else if (lesson.task == Task::Undo)
                plan.pop_back();
            lesson.after = plan;
            lessons.push_back(lesson);
        }
    }
    return lessons;
}

std::vector<Lesson> Lessons::firstTurn()
{
    const game::Rules rules = practiceRules();
    const game::Numbers& numbers = rules.content.numbers;
    const Square duelist{4, 2};
    const game::CardIndex fireball = practiceCard("fireball");
    return {
        {Task::Read,
         tr("Welcome to the night post"),
         tr("These three heroes on blue wax are your party. The red ones are your foes. In this "
            "practice game, the first side to %n point(s) wins.",
            nullptr, numbers.targetScore),
         {},
         {{2, 1}, {1, 1}, {1, 2}}},
        {Task::Act, tr("Move"),
         tr("Each hero may move once a turn. Choose your Warden, then the marked shrine. Stripes "
            "show where a foe could strike back."),
         Move{warden, {3, 2}}},
        {Task::Act, tr("Attack"),
         tr("Each hero may also attack once, before or after moving. Have the Warden strike the "
            "Duelist beside him."),
         Attack{warden, duelist}},
        {Task::Act, tr("Try things out"),
         tr("Nothing counts until you send your turn, so you can try anything. Walk your Ranger "
            "into the forest, which gives cover from afar."),
         Move{ranger, {1, 0}}},
        {Task::Undo, tr("Change your mind"),
         tr("From there the Duelist is out of range, and a Ranger who stands still shoots harder. "
            "Press Undo to take the move back.")},
        {Task::Act, tr("Look before you shoot"),
         tr("Choose the Ranger and point at the Duelist. The preview shows exactly what will "
            "happen, for there are no dice. Then shoot."),
         Attack{ranger, duelist}},
        {Task::Act, tr("Cast a card"),
         tr("Cards cost mana, and you gain more each turn. Fireball costs %1, which is all you "
            "have. Choose it, then the Duelist.")
             .arg(rules.content.card(fireball).cost),
         Cast{fireball, duelist}},
        {Task::Read,
         tr("Score"),
         tr("That knock-out scored %1. Shrines score too: each of your heroes who ends your turn "
            "on one adds %2. Your Warden is already there.")
             .arg(numbers.knockOutPoints)
             .arg(numbers.shrinePoints),
         {},
         rules.map.shrines},
        {Task::Send, tr("Post your turn"),
         tr("Press Send turn to seal it. In a real game you can now close Spellpost: your "
            "opponent may answer in a minute, or tomorrow.")},
    };
}

std::vector<Lesson> Lessons::secondTurn()
{
    return {
        {Task::Watch, tr("Watch the answer"),
         tr("When you come back to a game, you see what happened while you were away.")},
        {Task::Read,
         tr("Your turn again"),
         tr("Their Courier took a shrine, and their Tidecaller came close to the water. Replay "
            "shows it again. You have fresh mana and a new card."),
         {},
         {{6, 1}, {3, 1}}},
        {Task::Act, tr("Push"),
         tr("A foe who is pushed into water or against a wall is hurt by that too. Cast Shield "
            "Bash to shove the Tidecaller into the pond."),
         Cast{practiceCard("shield-bash"), Square{3, 1}}},
        {Task::Act, tr("Take a second shrine"),
         tr("With two heroes on shrines you will have enough points. Move the Ranger to the one "
            "that is free."),
         Move{ranger, {2, 3}}},
        {Task::Send, tr("Win"), tr("Shrines score when your turn ends. Send it, and win.")},
    };
}

} // namespace models::tutorial
