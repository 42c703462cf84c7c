add_library(hiki_record STATIC
    clock_text.cpp
    dates.cpp
    game_text.cpp
    head_lexer.cpp
    lexer.cpp
    reader.cpp
    skipping.cpp
    tag_text.cpp
    tags.cpp
    text_stream.cpp
    tokens.cpp
    typed_action.cpp
    writer.cpp
)
target_link_libraries(hiki_record PUBLIC hiki_engine)
