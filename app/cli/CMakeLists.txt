add_executable(hiki-cli
    analysis_commands.cpp
    command.cpp
    main.cpp
    rule_commands.cpp
)
target_link_libraries(hiki-cli PRIVATE hiki_analysis hiki_host hiki_play)
add_dependencies(hiki-cli hiki_rule_sets)
