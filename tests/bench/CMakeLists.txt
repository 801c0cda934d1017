file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
spellpost_program(spellpost-bench SOURCES ${sources} LINKS spellpost_test_support spellpost_sql)
add_dependencies(spellpost-bench spellpost-server)
