#include "net/friend_cache.h"

namespace net {
namespace {

constexpr std::string_view friendsNote = "friends";

} // namespace

FriendCache::FriendCache(Cache& cache)
    : m_cache(cache)
{
    connect(&cache, &Cache::cleared, this, [this] {
        m_list.reset();
        emit changed();
    });
}

const protocol::FriendList& FriendCache::list()
{
    if (!m_list)
        m_list = m_cache.note<protocol::FriendList>(friendsNote).value_or(protocol::FriendList());
    return *m_list;
}

const protocol::Friend* FriendCache::find(protocol::PlayerId player)
{
    for (const protocol::Friend& entry : list().friends) {
        if (entry.player.id == player)
            return &entry;
    }
    return nullptr;
}

bool FriendCache::isBlocked(protocol::PlayerId player)
{
    const auto& blocked = list().blocked;
    return std::ranges::find(blocked, player, &protocol::Player::id) != blocked.end();
}

void FriendCache::store(const protocol::FriendList& list)
{
    if (list.revision <= this->list().revision)
        return;
    m_list = list;
    m_cache.setNote(friendsNote, list);
    emit changed();
}

void FriendCache::setOnline(const QSet<protocol::PlayerId>& players)
{
    if (std::exchange(m_online, players) != players)
        emit changed();
}

} // namespace net
