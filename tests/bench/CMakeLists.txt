file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
spellpost_program(spellpost-bench SOURCES ${sources} LINKS spellpost_drivers)
target_compile_definitions(spellpost-bench PRIVATE
    SPELLPOST_BARE_WINDOW="$<TARGET_FILE:bare-window>")
add_dependencies(spellpost-bench spellpost spellpost-server bare-window)
