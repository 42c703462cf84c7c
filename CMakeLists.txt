cmake_minimum_required(VERSION 3.25)
project(Hiki VERSION 2.0.0 DESCRIPTION "Finnish dice chess" LANGUAGES CXX)

option(HIKI_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(HIKI_BUILD_TESTS "Build the tests and benchmarks" ON)
# A phone's app and the web app carry all that they need.
if(ANDROID OR EMSCRIPTEN)
    set(HIKI_BUNDLED ON)
endif()
option(HIKI_STATIC_RULE_SETS "Link the rule sets into the programs" ${HIKI_BUNDLED})
set(HIKI_SANITIZERS "" CACHE STRING "The value for -fsanitize=, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# An installed program must find a Qt that is not the system's own.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${HIKI_WARNINGS_AS_ERRORS})

# Designated initializers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # When it optimises, GCC 12 warns wrongly of every "literal" + std::string.
    add_compile_options($<$<NOT:$<CONFIG:Debug>>:-Wno-restrict>)
endif()
# GCC takes a file in a unity batch for a header.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
if(HIKI_SANITIZERS)
    add_compile_options(-fsanitize=${HIKI_SANITIZERS} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${HIKI_SANITIZERS})
endif()

if(EMSCRIPTEN)
    # The engine does not link Qt, so it would not get this from there.
    add_compile_options(-fwasm-exceptions)
    set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
    set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
endif()

include(GNUInstallDirs)

# Added before Qt is found, so that the engine cannot come to depend on it.
add_subdirectory(engine)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui LinguistTools Qml Quick QuickTemplates2 Sql)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus Multimedia TextToSpeech)
set(CMAKE_AUTOMOC ON)
# Else no target is compiled before those that it links are, and a core stands idle.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

add_subdirectory(plugins)
add_subdirectory(qml)
add_subdirectory(app)
add_subdirectory(packaging)

if(HIKI_STATIC_RULE_SETS)
    # Linking a static Qt plugin is what registers it.
    get_target_property(rule_sets hiki_rule_sets MANUALLY_ADDED_DEPENDENCIES)
    target_link_libraries(hiki_host INTERFACE ${rule_sets})
endif()

if(HIKI_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
