find_package(ICU REQUIRED COMPONENTS uc)

spellpost_library(spellpost_protocol LINKS spellpost_game)
target_link_libraries(spellpost_protocol PRIVATE ICU::uc)
