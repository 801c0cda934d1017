#include "service/friends/handshake.h"

namespace service {

using protocol::Friendship;

Entry Bond::entry() const
{
    if (areFriends())
        return {.state = Friendship::Friend, .invitable = true};
    if (mine.word == Word::Yes)
        return {.state = Friendship::Sent, .invitable = !mine.invitation};
    if (mine.word == Word::Undecided && theirs.word == Word::Yes)
        return {.state = Friendship::Received};
    return {.blocked = mine.blocks};
}

bool Bond::allowsFirstInvitation() const
{
    return mine.word == Word::Yes && theirs.word == Word::Undecided && !mine.invitation;
}

void Bond::add()
{
    mine.word = Word::Yes;
    mine.asked = true;
    mine.blocks = false;
}

void Bond::remove()
{
    const auto state = entry().state;
    if (state)
        mine.word = state == Friendship::Sent ? Word::Undecided : Word::No;
    if (state == Friendship::Friend)
        theirs.word = Word::Undecided;
}

void Bond::block()
{
    remove();
    mine.word = Word::No;
    mine.blocks = true;
}

void Bond::unblock()
{
    if (std::exchange(mine.blocks, false))
        mine.word = Word::Undecided;
}

} // namespace service
