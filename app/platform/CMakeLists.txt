add_library(hiki_platform STATIC
    quiet_worker.cpp
    screen_awake.cpp
    sounds.cpp
    speech.cpp
    $<IF:$<BOOL:${ANDROID}>,wake_lock_android.cpp,wake_lock_desktop.cpp>
)
target_link_libraries(hiki_platform PUBLIC hiki_threads Qt6::Gui)

# Linking a module defines its QT_<MODULE>_LIB, by which the sources know that it is there.
foreach(module IN ITEMS DBus Multimedia TextToSpeech)
    if(TARGET Qt6::${module})
        target_link_libraries(hiki_platform PRIVATE Qt6::${module})
    else()
        message(STATUS "Building without Qt ${module}")
    endif()
endforeach()

qt_add_resources(hiki_platform sounds PREFIX / FILES
    sounds/fall.wav
    sounds/hit.wav
    sounds/miss.wav
    sounds/move.wav
    sounds/roll.wav
)
