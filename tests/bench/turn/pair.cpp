#include "tests/bench/turn/pair.h"

#include "game/builtin.h"
#include "game/computer/computer.h"
#include "game/party.h"
#include "game/referee.h"
#include "game/secrets.h"
#include "protocol/catalog.h"
#include "service/store/plays.h"

#include <QUuid>

namespace bench {

Pair::Pair(const QUrl& url, sql::Database& db, int number, int turns)
    : m_waiter(url, QStringLiteral("Waiter %1").arg(number))
    , m_joiner(url, QStringLiteral("Joiner %1").arg(number))
{
    for (const game::HeroSet& set : game::builtinContent().sets) {
        m_waiter.call(protocol::SetsClaim{set.id});
        m_joiner.call(protocol::SetsClaim{set.id});
    }
    game::Random random{static_cast<std::uint64_t>(number)};
    double actions = 0;
    while (std::ssize(m_turns) < turns)
        actions += planGame(db, random);
    m_meanActions = actions / static_cast<double>(m_turns.size());

    // From here on nothing is parsed, so that the load takes little from the service.
    for (QWebSocket* socket : {&m_waiter.socket(), &m_joiner.socket()}) {
        QObject::disconnect(socket, &QWebSocket::textMessageReceived, nullptr, nullptr);
        QObject::connect(socket, &QWebSocket::textMessageReceived,
                         [this](const QString& frame) { receive(frame); });
    }
}

/// Gives the number of actions.
int Pair::planGame(sql::Database& db, game::Random& random)
{
    const game::Content& content = game::builtinContent();
    m_waiter.call(protocol::MatchRandom{game::randomParty(content, random, "core")});
    const protocol::Game duel =
        m_joiner.call(protocol::MatchRandom{game::randomParty(content, random, "core")}).game;
    const game::Rules rules{content, *game::builtinMap(duel.map.value())};

    int actions = 0;
    game::State state = service::store::loadOpening(db, duel.id);
    while (const auto seat = state.activeSeat()) {
        const protocol::GameTurn turn{
            duel.id, state.flow.turn,
            game::randomTurn(rules, game::seenBy(state, seat), random.next())};
        const QString key = QUuid::createUuid().toString(QUuid::Id128);
        m_turns.push_back({&(seat->value == 0 ? m_waiter : m_joiner).socket(),
                           protocol::requestFrame(1, turn.method, {json::write(turn)}, key)});
        actions += static_cast<int>(turn.actions.size());
        state = game::playTurn(rules, std::move(state), turn.actions).value().state;
    }
    return actions;
}

void Pair::sendTurn(std::function<void(std::optional<std::chrono::nanoseconds>)> done)
{
    const Turn turn = m_turns.at(0);
    m_turns.pop_front();
    m_done = std::move(done);
    m_sent.start();
    turn.socket->sendTextMessage(turn.frame);
    turn.socket->flush();
}

void Pair::receive(const QString& frame)
{
    const QStringView head = QStringView(frame).left(40);
    if (head.contains(u"\"method\""))
        return;
    const std::chrono::nanoseconds waited(m_sent.nsecsElapsed());
    std::exchange(m_done, {})(head.contains(u"\"result\"") ? std::optional(waited) : std::nullopt);
}

} // namespace bench
