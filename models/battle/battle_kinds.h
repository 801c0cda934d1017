#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace models::battle {

Q_NAMESPACE
QML_NAMED_ELEMENT(Battle)

enum class Phase {
    Loading, ///< There is no board to show yet.
    Watching,
    Planning,
    Unsent, ///< The turn or the resignation is in the outbox.
    Waiting,
    Over,
};
Q_ENUM_NS(Phase)

/// Why a square is marked.
enum class Zone {
    Reach,
    FoeReach,
    Danger,
    Range, ///< The chosen card can be aimed here.
    Target,
    Area, ///< The previewed action lands here.
};
Q_ENUM_NS(Zone)

enum class Tone { Plain, Harm, Help, Prize };
Q_ENUM_NS(Tone)

/// What the board acts out for one frame of a playback.
enum class Motion { Still, Hop, Slide, Lunge, Shot, Hit, Burst, Announce, Post };
Q_ENUM_NS(Motion)

} // namespace models::battle
