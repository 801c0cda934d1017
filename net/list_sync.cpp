#include "net/list_sync.h"

#include "protocol/playing.h"

namespace net {
namespace {

constexpr std::string_view cursorNote = "cursor";

} // namespace

ListSync::ListSync(Channel& channel, Connection& connection, Outbox& outbox, Cache& cache,
                   GameCache& games)
    : m_channel(channel)
    , m_cache(cache)
    , m_games(games)
{
    channel.listen<protocol::GameChanged>(this, [this](auto& news) { onNotified(news.game); });
    connect(&outbox, &Outbox::delivered, this, [this](const Letter&, json::Value result) {
        if (const auto reply = json::read<protocol::GameReply>(result))
            m_games.store(reply->game);
    });
    connect(&connection, &Connection::ponged, this, [this](const protocol::Pong& pong) {
        if (!m_fetching && pong.cursor != m_cache.note<QString>(cursorNote))
            fetchPage();
    });
    // A refusal usually means that the player acted on old news.
    connect(&outbox, &Outbox::refused, &connection, &Connection::ping);
    connect(&cache, &Cache::cleared, &connection, &Connection::ping);
}

void ListSync::onNotified(const protocol::Game& game)
{
    const auto before = m_games.find(game.id);
    m_games.store(game);
    if (!before || before->revision < game.revision)
        emit announced(before, game);
}

void ListSync::fetchPage()
{
    m_fetching = true;
    const auto since = m_cache.note<QString>(cursorNote);
    const auto onPage = [this, generation = m_cache.generation()](const auto& page) {
        m_fetching = false;
        if (!page)
            return;
        m_games.store(page->games);
        // If the cache was thrown away meanwhile, this cursor would skip all that it held.
        if (m_cache.generation() != generation)
            return fetchPage();
        m_cache.setNote(cursorNote, page->cursor);
        if (page->more)
            fetchPage();
    };
    m_channel.call(protocol::GamesList{since}, this, onPage);
}

} // namespace net
