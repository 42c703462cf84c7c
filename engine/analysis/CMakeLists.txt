add_library(hiki_analysis STATIC
    risk.cpp
    volley.cpp
)
target_link_libraries(hiki_analysis PUBLIC hiki_engine)
# A search without optimisation would be too weak to test or to play against.
target_compile_options(hiki_analysis PRIVATE $<$<CONFIG:Debug>:-O1>)
