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
    Q_PROPERTY(bool canReplay READ canReplay NOTIFY changed FINAL)

public:
    using QObject::QObject;

    /// Shows the player's own action. Planning goes on meanwhile.
    void echo(const Frames& frames);
    /// Shows news after whatever news is showing already, and ends a replay.
    void tell(const Frames& frames);
    /// Offers news that was watched earlier for replay, without showing it.
    void remember(Frames frames);

    Q_INVOKABLE void advance();
    Q_INVOKABLE void skip();
    Q_INVOKABLE void replay();

    /// Null when there is nothing to show.
    const Frame* frame() const { return isPlaying() ? &m_frames.front() : nullptr; }
    Cue cue() const { return isPlaying() ? frame()->cue : Cue(); }
    CardRow card() const { return isWatching() ? frame()->card : CardRow(); }
    bool isPlaying() const { return !m_frames.empty(); }
    /// Whether news or a replay is showing, during which nothing can be planned.
    bool isWatching() const { return m_reel != Reel::Echo; }
    bool canReplay() const { return !m_news.empty(); }
    /// What has been shown of the last news.
    QList<LineRow> log() const;

signals:
    /// A frame began, or the last one ended.
    void cued();
    void changed();
    /// All news has been watched or skipped.
    void caughtUp();

private:
    enum class Reel { Echo, News, Replay };

    void begin();

    std::deque<Frame> m_frames;
    Reel m_reel = Reel::Echo;
    Frames m_news;
};

} // namespace models::battle
