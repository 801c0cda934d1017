#include "game/view.h"

#include "game/hash.h"

namespace game {

std::map<std::string, std::string> checksums(const View& view)
{
    const QByteArray stakes = view.stakes ? json::write(*view.stakes) : QByteArray();
    return {
        {"flow", hashOf(json::write(view.flow))},
        {"players", hashOf(json::write(view.players) + json::write(view.hand))},
        {"world", hashOf(json::write(view.world) + stakes)},
        {"units", hashOf(json::write(view.units))},
        {"structures", hashOf(json::write(view.structures))},
    };
}

} // namespace game
