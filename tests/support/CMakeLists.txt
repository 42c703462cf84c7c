add_library(hiki_test_support STATIC
    cli_run.cpp
    fixtures.cpp
    random_house_rule.cpp
    slow_reasons.cpp
    true_board.cpp
)
target_link_libraries(hiki_test_support PUBLIC hiki_analysis hiki_checks hiki_host Qt6::Test)
target_compile_definitions(hiki_test_support PRIVATE
    HIKI_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data"
    HIKI_PROGRAMS="${PROJECT_BINARY_DIR}/bin"
)
add_dependencies(hiki_test_support hiki_rule_sets)

add_library(hiki_test_main STATIC suite.cpp)
target_link_libraries(hiki_test_main PUBLIC hiki_test_support)
