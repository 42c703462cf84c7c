add_executable(hiki-fit fit.cpp learner.cpp self_play.cpp)
target_link_libraries(hiki-fit PRIVATE hiki_analysis hiki_test_support)
# Rounds alike on every processor, and lets a square root be vectorised.
target_compile_options(hiki-fit PRIVATE -ffp-contract=off -fno-math-errno)

add_executable(analysis_benchmark analysis_benchmark.cpp)
target_link_libraries(analysis_benchmark PRIVATE hiki_analysis hiki_record hiki_test_support)

add_executable(released_benchmark released_benchmark.cpp)
target_link_libraries(released_benchmark PRIVATE hiki_analysis hiki_record hiki_test_support)
add_dependencies(released_benchmark hiki-cli)
