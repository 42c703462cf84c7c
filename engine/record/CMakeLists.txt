add_library(hiki_record STATIC
    clock_text.cpp
    dates.cpp
    game_text.cpp
    lexer.cpp
    reader.cpp
    tag_text.cpp
    tags.cpp
    text_stream.cpp
    typed_action.cpp
    writer.cpp
)
target_link_libraries(hiki_record PUBLIC hiki_engine)
