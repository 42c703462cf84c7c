hiki_add_test(analysis_commands)
hiki_add_test(computer hiki_analysis)
hiki_add_test(reasons hiki_analysis)
hiki_add_test(review hiki_analysis)
hiki_add_test(risk hiki_analysis)
add_dependencies(analysis_tests hiki-cli)

add_subdirectory(../benchmarks/analysis benchmarks EXCLUDE_FROM_ALL)
