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
    if (m_reel == Reel::Replay)
        m_frames.clear();
    if (m_reel != Reel::News)
        m_news.clear();
    const bool wasPlaying = isPlaying();
    m_reel = Reel::News;
    m_news.insert(m_news.end(), frames.begin(), frames.end());
    m_frames.insert(m_frames.end(), frames.begin(), frames.end());
    if (wasPlaying)
        emit changed();
    else
        begin();
}

void Playback::remember(Frames frames)
{
    m_news = std::move(frames);
    emit changed();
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

void Playback::replay()
{
    if (m_reel == Reel::News || !canReplay())
        return;
    m_reel = Reel::Replay;
    m_frames.assign(m_news.begin(), m_news.end());
    begin();
}

QList<LineRow> Playback::log() const
{
    if (isWatching())
        return frame()->log;
    return m_news.empty() ? QList<LineRow>() : m_news.back().log;
}

void Playback::begin()
{
    const bool newsEnded = !isPlaying() && std::exchange(m_reel, Reel::Echo) == Reel::News;
    emit changed();
    emit cued();
    if (newsEnded)
        emit caughtUp();
}

} // namespace models::battle
