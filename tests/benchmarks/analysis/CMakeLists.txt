add_executable(hiki-fit fit.cpp learner.cpp)
target_link_libraries(hiki-fit PRIVATE hiki_analysis hiki_test_support)

add_executable(analysis_benchmark analysis_benchmark.cpp)
target_link_libraries(analysis_benchmark PRIVATE hiki_analysis hiki_record hiki_test_support)
