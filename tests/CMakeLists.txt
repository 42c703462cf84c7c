find_package(Qt6 REQUIRED COMPONENTS Test)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")

# hiki_add_test(<name> [<library>...]) adds <name>_test.cpp to the program <folder>_tests, and labels
# it with the folder's name. A command in HIKI_TEST_LAUNCHER is put before the test's own. A long
# test names its functions in HIKI_TEST_PARTS, and they run side by side, before the short ones.
function(hiki_add_test name)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    set(program ${folder}_tests)
    if(NOT TARGET ${program})
        add_executable(${program})
        target_link_libraries(${program} PRIVATE hiki_test_main)
        # Optimising a test's own code takes longer than running it.
        target_compile_options(${program} PRIVATE -O0)
    endif()
    target_sources(${program} PRIVATE ${name}_test.cpp)
    target_link_libraries(${program} PRIVATE ${ARGN})
    if(NOT HIKI_TEST_PARTS)
        hiki_run_test(${name} ${name})
    endif()
    foreach(part IN LISTS HIKI_TEST_PARTS)
        hiki_run_test(${name}_${part} ${name} ${part})
        set_tests_properties(${name}_${part} PROPERTIES COST 100)
    endforeach()
endfunction()

# hiki_run_test(<name> <suite> [<function>...]) runs a suite of this folder's program, or a part of it.
function(hiki_run_test name)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    # CMake adds the emulator itself only to a command that begins with a target's name.
    add_test(NAME ${name} COMMAND ${HIKI_TEST_LAUNCHER} ${CMAKE_CROSSCOMPILING_EMULATOR}
             $<TARGET_FILE:${folder}_tests> ${ARGN})
    # No test may see the user's own history, settings or plugins, nor their speakers or desktop.
    set(home "${CMAKE_CURRENT_BINARY_DIR}/${name}_home")
    # Qt warns unless there is a runtime folder that only its owner can use.
    file(MAKE_DIRECTORY "${home}")
    file(CHMOD "${home}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 "XDG_RUNTIME_DIR=${home}"
        "XDG_DATA_HOME=${home}" "XDG_CONFIG_HOME=${home}"
        PULSE_SERVER=unix:/dev/null DBUS_SESSION_BUS_ADDRESS=disabled:
        SPEECHD_ADDRESS=unix_socket:/dev/null SPEECHD_CMD=/bin/false)
    # CTest has a time limit; Qt Test's own five minutes would stop a soak or a slow machine.
    list(APPEND environment QTEST_FUNCTION_TIMEOUT=86400000)
    list(APPEND environment
         "LSAN_OPTIONS=suppressions='${PROJECT_SOURCE_DIR}/tests/leaks.suppressions'")
    set_tests_properties(${name} PROPERTIES LABELS ${folder} ENVIRONMENT "${environment}")
endfunction()

add_subdirectory(support)
add_subdirectory(engine)
add_subdirectory(jobs)
add_subdirectory(host)
add_subdirectory(platform)
add_subdirectory(kit)
add_subdirectory(cli)
add_subdirectory(analysis)
add_subdirectory(record)
add_subdirectory(history)
add_subdirectory(play)
add_subdirectory(models)
add_subdirectory(ui)
add_subdirectory(fuzz)

add_custom_target(benchmarks)
add_dependencies(benchmarks analysis_benchmark app_benchmark hiki-fit history_benchmark released_benchmark)
