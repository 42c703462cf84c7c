add_executable(hiki-cli
    analysis_commands.cpp
    command.cpp
    game_file.cpp
    history_commands.cpp
    main.cpp
    review_command.cpp
    rule_commands.cpp
    simulate_command.cpp
    statistics_text.cpp
)
target_link_libraries(hiki-cli PRIVATE hiki_analysis hiki_history hiki_host hiki_play)
add_dependencies(hiki-cli hiki_rule_sets)
