add_executable(hiki-fit fit.cpp learner.cpp)
target_link_libraries(hiki-fit PRIVATE hiki_analysis hiki_test_support)
