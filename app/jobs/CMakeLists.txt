add_library(hiki_jobs STATIC runner.cpp)
target_link_libraries(hiki_jobs PUBLIC hiki_engine Qt6::Core)
