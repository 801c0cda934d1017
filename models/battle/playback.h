#pragma once

#include "models/battle/frames.h"

#include <deque>

namespace models::battle {

/// The frames that are still to be shown. It has no clock: the screen calls advance() when it has
/// acted out a cue. It changes nothing but what is shown, so it can be cut short at any time.
class Playback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The battle owns it")
    Q_PROPERTY(models::battle::Cue cue READ cue NOTIFY changed FINAL)
    Q_PROPERTY(models::battle::CardRow card READ card NOTIFY changed FINAL)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY changed FINAL)
    Q_PROPERTY(bool watching READ isWatching NOTIFY changed FINAL)

public:
    using QObject::QObject;

    /// Shows the player's own action. Planning goes on meanwhile.
    void echo(const Frames& frames);
    /// Shows news after whatever news is showing already.
    void tell(const Frames& frames);
    /// Drops what is left, without counting it as watched.
    void stop();

    Q_INVOKABLE void advance();
    Q_INVOKABLE void skip();

    /// Null when there is nothing to show.
    const Frame* frame() const { return isPlaying() ? &m_frames.front() : nullptr; }
    Cue cue() const { return isPlaying() ? frame()->cue : Cue(); }
    CardRow card() const { return isWatching() ? frame()->card : CardRow(); }
    bool isPlaying() const { return !m_frames.empty(); }
    /// Whether news is showing, during which nothing can be planned.
    bool isWatching() const { return m_watching; }
    /// The frame of news that is showing, or else the last one that was told, if any.
    const Frame* lastTold() const;

signals:
    /// A frame began, or the last one ended.
    void cued();
    void changed();
    /// All news has been watched or skipped.
    void caughtUp();

private:
    void begin();

    std::deque<Frame> m_frames;
    bool m_watching = false;
    std::optional<Frame> m_lastTold;
};

} // namespace models::battle
