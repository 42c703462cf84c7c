add_library(hiki_ui_support STATIC
    driver.cpp
    history_scenes.cpp
    layout_audit.cpp
    scenes.cpp
)
target_link_libraries(hiki_ui_support PUBLIC hiki_test_support hiki_ui)

foreach(name IN ITEMS access between_features dice_only double_tap evening_page game history history_edits home hot_seat import
        learn monkey pages replay restart roll statistics study table two_devices two_windows workshop)
    hiki_add_test(${name} hiki_ui_support)
endforeach()
set(HIKI_TEST_PARTS play history)
hiki_add_test(screens hiki_ui_support)
unset(HIKI_TEST_PARTS)
add_dependencies(ui_tests hiki)

# Qt speaks AT-SPI only with a real display, and conda-forge's is built without it.
find_program(HIKI_XVFB_RUN xvfb-run)
find_program(HIKI_ATSPI_LAUNCHER at-spi-bus-launcher PATHS /usr/libexec /usr/lib)
if(QT_FEATURE_accessibility_atspi_bridge AND HIKI_XVFB_RUN AND HIKI_ATSPI_LAUNCHER)
    set(HIKI_TEST_LAUNCHER "${HIKI_XVFB_RUN}" --auto-servernum dbus-run-session -- env
        QT_QPA_PLATFORM=xcb QT_QUICK_BACKEND=software QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1)
    hiki_add_test(screen_reader hiki_ui_support Qt6::DBus)
    unset(HIKI_TEST_LAUNCHER)
endif()

add_subdirectory(../benchmarks/app benchmark EXCLUDE_FROM_ALL)
