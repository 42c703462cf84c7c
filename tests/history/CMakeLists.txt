add_library(hiki_history_support STATIC scratch.cpp)
target_link_libraries(hiki_history_support PUBLIC hiki_history hiki_test_support)

hiki_add_test(chance hiki_history)
hiki_add_test(backup hiki_history_support)
hiki_add_test(exchange hiki_history_support)
hiki_add_test(faults hiki_history_support)
hiki_add_test(queries hiki_history_support)
hiki_add_test(store hiki_history_support)
hiki_add_test(history_commands hiki_history_support)

add_executable(endless_player endless_player.cpp)
target_link_libraries(endless_player PRIVATE hiki_history_support)
hiki_add_test(kill hiki_history_support)
add_dependencies(history_tests endless_player hiki-cli)

add_subdirectory(../benchmarks/history benchmark)
