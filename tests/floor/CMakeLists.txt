# The bare window beside which spellpost-bench times the start. It links Qt Quick and nothing else.
add_executable(bare-window bare_window.cpp)
target_link_libraries(bare-window PRIVATE spellpost_options Qt6::Quick)
