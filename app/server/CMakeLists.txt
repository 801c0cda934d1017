spellpost_program(spellpost-server SOURCES main.cpp arguments.cpp arguments.h LINKS spellpost_service)
