#include "models/settings/sounds.h"

#include <QDir>

namespace models {

using battle::Motion;
using battle::Phase;
using battle::Tone;

QStringList Sounds::names()
{
    return {"step",  "hit",  "cast",      "heal", "knock-out",
            "score", "send", "your-turn", "win",  "lose"};
}

QString Sounds::of(const battle::Frame& frame)
{
    const battle::Cue& cue = frame.cue;
    if (cue.motion == Motion::Hop || cue.motion == Motion::Slide)
        return "step";
    if (cue.motion == Motion::Hit)
        return "hit";
    if (cue.motion == Motion::Post)
        return "send";
    // Bursts without words come several to a card.
    if (cue.motion != Motion::Burst || cue.text.isEmpty())
        return {};
    switch (cue.tone) {
    case Tone::Plain:
        return cue.text == frame.card.name ? "cast" : "";
    case Tone::Harm:
        return cue.art == "marks/defeated" ? "knock-out" : "hit";
    case Tone::Help:
        return "heal";
    case Tone::Prize:
        return "score";
    }
    Q_UNREACHABLE();
}

QString Sounds::of(Phase before, const battle::Standing& now)
{
    // Opening a game is not news.
    if (before == now.phase || before == Phase::Loading)
        return {};
    if (now.phase == Phase::Over)
        return now.won ? "win" : "lose";
    return now.phase == Phase::Planning ? "your-turn" : "";
}

bool Sounds::hasServer() const
{
    // Where libpulse looks. PipeWire listens there too.
    QString server = qEnvironmentVariable("PULSE_SERVER");
    if (server.isEmpty())
        server = qEnvironmentVariable("XDG_RUNTIME_DIR") + "/pulse/native";
    if (server.startsWith("unix:"))
        server = server.section(':', 1);
    return QDir::isRelativePath(server) || QFile::exists(server);
}

void Sounds::follow(battle::TableModel* table)
{
    connect(table->playback(), &battle::Playback::cued, this, [this, table] {
        if (const battle::Frame* frame = table->playback()->frame())
            play(of(*frame));
    });
    auto* battle = qobject_cast<battle::BattleModel*>(table);
    if (!battle)
        return;
    connect(battle, &battle::BattleModel::standingChanged, this,
            [this, battle, before = battle->standing().phase]() mutable {
                const battle::Standing now = battle->standing();
                play(of(std::exchange(before, now.phase), now));
            });
}

void Sounds::play(const QString& name)
{
    if (!name.isEmpty())
        emit wanted(name);
}

} // namespace models
