add_library(hiki_play STATIC
    base_lessons.cpp
    clock.cpp
    computer_player.cpp
    dice.cpp
    kept_volleys.cpp
    latest_job.cpp
    lesson_run.cpp
    picker.cpp
    session.cpp
)
target_link_libraries(hiki_play PUBLIC hiki_analysis Qt6::Core)
