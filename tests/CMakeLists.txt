find_package(Qt6 REQUIRED COMPONENTS Test)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")

# hiki_add_test(<name> [<library>...]) builds <name>_test.cpp, labelled with its folder's name.
# The target hiki_<folder>_tests builds all the tests of a folder. A command in
# HIKI_TEST_LAUNCHER is put before the test's own.
function(hiki_add_test name)
    add_executable(${name}_test ${name}_test.cpp)
    target_link_libraries(${name}_test PRIVATE hiki_test_support ${ARGN})
    set_target_properties(${name}_test PROPERTIES UNITY_BUILD OFF)
    add_test(NAME ${name} COMMAND ${HIKI_TEST_LAUNCHER} $<TARGET_FILE:${name}_test>)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    if(NOT TARGET hiki_${folder}_tests)
        add_custom_target(hiki_${folder}_tests)
    endif()
    add_dependencies(hiki_${folder}_tests ${name}_test)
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
    set_tests_properties(${name} PROPERTIES LABELS ${folder} ENVIRONMENT "${environment}")
endfunction()

add_subdirectory(support)
add_subdirectory(engine)
add_subdirectory(threads)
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
