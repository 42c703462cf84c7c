add_library(hiki_engine STATIC
    board/attacks.cpp
    board/names.cpp
    board/position.cpp
    game/calls.cpp
    game/evening.cpp
    game/forced_ends.cpp
    game/game.cpp
    game/strike_lists.cpp
    game/tally.cpp
    game/volleys.cpp
    notation/action_text.cpp
    notation/called_text.cpp
    notation/lesson_script.cpp
    notation/position_text.cpp
    rules/actions.cpp
    rules/apply.cpp
    rules/catalog.cpp
    rules/explain.cpp
    rules/need.cpp
    rules/perft.cpp
    rules/reach.cpp
    rules/rules.cpp
    rules/setup.cpp
    support/message.cpp
    support/text.cpp
)
add_library(Hiki::Engine ALIAS hiki_engine)
target_include_directories(hiki_engine PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_compile_features(hiki_engine PUBLIC cxx_std_20)
# Unoptimised bitboard code would make every test that plays games ten times slower.
target_compile_options(hiki_engine PRIVATE $<$<CONFIG:Debug>:-O1> $<$<CONFIG:MinSizeRel>:-O3>)

add_subdirectory(analysis)
add_subdirectory(house)
add_subdirectory(record)
