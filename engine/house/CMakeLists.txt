add_library(hiki_house STATIC
    effects.cpp
    house_rule.cpp
    sentences.cpp
)
target_link_libraries(hiki_house PUBLIC hiki_engine)
target_compile_options(hiki_house PRIVATE $<$<CONFIG:Debug>:-O1>)
