add_library(hiki_ui_support STATIC
    driver.cpp
    history_scenes.cpp
    layout_audit.cpp
    scenes.cpp
)
target_link_libraries(hiki_ui_support PUBLIC hiki_test_support hiki_ui)

foreach(name IN ITEMS access dice_only double_tap evening_page game history hot_seat monkey pages
        replay screens statistics table two_windows)
    hiki_add_test(${name} hiki_ui_support)
endforeach()
add_dependencies(game_test hiki)

add_subdirectory(../benchmarks/app benchmark)
