# The example is a file in every build, so that the static one has something to load too.
set(HIKI_STATIC_RULE_SETS OFF)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/plugins")
set(spears "${PROJECT_SOURCE_DIR}/packaging/kit/spears")
hiki_add_rule_set(spears CLASS SpearRules SOURCES "${spears}/spears.cpp" ICONS "${spears}/icon.svg"
                  TRANSLATIONS "${spears}/spears_fi.ts")

hiki_add_test(checks)
hiki_add_test(spears)
hiki_add_test(spears_app hiki_ui_support)
target_compile_definitions(kit_tests PRIVATE SPEARS_FOLDER="$<TARGET_FILE_DIR:hiki-spears>")
add_dependencies(kit_tests hiki-check hiki-cli hiki-spears)

# A plugin built outside would lack the sanitizers' libraries, or be for the wrong processor.
if(NOT HIKI_SANITIZERS AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME installed_kit COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/installed_kit_test.sh"
             "${PROJECT_BINARY_DIR}" "-DQt6_DIR=${Qt6_DIR}"
             "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}")
    set_tests_properties(installed_kit PROPERTIES LABELS kit)
endif()
