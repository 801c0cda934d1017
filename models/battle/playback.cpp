#include "models/battle/playback.h"

namespace models::battle {

void Playback::echo(const Frames& frames)
{
    if (isWatching())
        return;
    m_frames.assign(frames.begin(), frames.end());
    begin();
}

void Playback::tell(const Frames& frames)
{
    if (frames.empty())
        return;
    const bool wasPlaying = isPlaying();
    m_watching = true;
    m_lastTold = frames.back();
    m_frames.insert(m_frames.end(), frames.begin(), frames.end());
    if (wasPlaying)
        emit changed();
    else
        begin();
}

void Playback::stop()
{
    m_watching = false;
    skip();
}

void Playback::advance()
{
    if (!isPlaying())
        return;
    m_frames.pop_front();
    begin();
}

void Playback::skip()
{
    m_frames.clear();
    begin();
}

const Frame* Playback::lastTold() const
{
    if (isWatching())
        return frame();
    return m_lastTold ? &*m_lastTold : nullptr;
}

void Playback::begin()
{
    const bool newsEnded = !isPlaying() && std::exchange(m_watching, false);
    emit changed();
    emit cued();
    if (newsEnded)
        emit caughtUp();
}

} // namespace models::battle
