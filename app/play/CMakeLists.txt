add_library(hiki_play STATIC
    base_lessons.cpp
    clock.cpp
    computer_seat.cpp
    controller.cpp
    controller_commands.cpp
    dice.cpp
    exploration.cpp
    game_setup.cpp
    lesson_run.cpp
    picker.cpp
    play_notes.cpp
    session.cpp
)
target_link_libraries(hiki_play PUBLIC hiki_analysis hiki_jobs)
