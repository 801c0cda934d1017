#pragma once

#include "protocol/friends.h"

#include <QObject>
#include <QSet>
#include <QtQml/qqmlregistration.h>

namespace net {
class Session;
}

namespace models {

namespace Relation {
Q_NAMESPACE
QML_ELEMENT

/// Pending: a request about this player is in the outbox.
enum Kind { Stranger, Self, Friend, Sent, Received, Blocked, Pending };
Q_ENUM_NS(Kind)

} // namespace Relation

/// A player in a list, or the heading above some.
struct Person {
    Q_GADGET
    Q_PROPERTY(QString playerId MEMBER playerId)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString avatar MEMBER avatar)
    Q_PROPERTY(int relation MEMBER relation)
    Q_PROPERTY(bool online MEMBER online)
    Q_PROPERTY(int headed MEMBER headed)

public:
    static Person of(const protocol::Player& player, Relation::Kind relation, bool online = false);

    QString playerId;
    QString name;
    QString avatar;
    int relation = Relation::Stranger;
    bool online = false;
    /// In a heading, the number of players under it.
    int headed = 0;

    QString key() const { return playerId.isEmpty() ? '\n' + name : playerId; }
    bool operator==(const Person&) const = default;
};

Relation::Kind relationOf(protocol::Friendship state);
Relation::Kind relationTo(net::Session& session, protocol::PlayerId player);
/// The players whose friendship a letter in the outbox is about to change.
QSet<protocol::PlayerId> pendingPlayers(net::Session& session);
/// Calls `changed` whenever a relation, or who is online, may have changed.
void followRelations(net::Session& session, QObject* context, const std::function<void()>& changed);

/// A hero that this program has a portrait of.
QString avatarOf(const protocol::Player& player);
/// Online players first, then by name.
void sortForChoosing(std::vector<Person>& people);

} // namespace models
