add_library(hiki_play STATIC
    dice.cpp
)
target_link_libraries(hiki_play PUBLIC hiki_engine Qt6::Core)
