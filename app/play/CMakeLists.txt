add_library(hiki_play STATIC
    adviser.cpp
    base_lessons.cpp
    clock.cpp
    computer_player.cpp
    dice.cpp
    kept_volleys.cpp
    lesson_run.cpp
    picker.cpp
    real_board.cpp
    session.cpp
)
target_link_libraries(hiki_play PUBLIC hiki_analysis hiki_threads)
