spellpost_library(spellpost_game LINKS spellpost_base
    PRECOMPILE <QString> <algorithm> <map> <optional> <span> <string> <variant> <vector>)
spellpost_resources(spellpost_game data)
spellpost_resources(spellpost_game maps)
