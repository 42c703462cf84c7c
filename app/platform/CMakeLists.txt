add_library(hiki_platform STATIC shell.h storage.h)
if(EMSCRIPTEN)
    set(services browser exchange keyboard outputs shell storage)
    list(TRANSFORM services APPEND _web.cpp)
    target_link_libraries(hiki_platform PRIVATE Qt6::GuiPrivate)
else()
    set(services exchange outputs shell storage)
    list(TRANSFORM services APPEND _native.cpp)
    set(system desktop)
    if(ANDROID)
        set(system android)
    endif()
    list(APPEND services quiet_worker.cpp shell_${system}.cpp wake_lock_${system}.cpp)
endif()
target_include_directories(hiki_platform PUBLIC "${PROJECT_SOURCE_DIR}")
target_sources(hiki_platform PRIVATE ${services})
target_link_libraries(hiki_platform PUBLIC Qt6::Gui)

# Linking a module defines its QT_<MODULE>_LIB, by which the sources know that it is there.
foreach(module IN ITEMS DBus Multimedia TextToSpeech)
    if(TARGET Qt6::${module})
        target_link_libraries(hiki_platform PRIVATE Qt6::${module})
    elseif(NOT EMSCRIPTEN)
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
