spellpost_library(spellpost_game_kit SOURCES board.cpp board.h games.cpp games.h
    LINKS spellpost_game)
target_compile_options(spellpost_game_kit PRIVATE -O0)
spellpost_tests(LINKS spellpost_game_kit rapidcheck)
