add_library(hiki_checks STATIC
    check/game_checks.cpp
    check/random_play.cpp
    check/rule_set_checks.cpp
)
target_link_libraries(hiki_checks PUBLIC hiki_host)
target_compile_options(hiki_checks PRIVATE $<$<CONFIG:Debug>:-O1>)

add_executable(hiki-check check/main.cpp)
target_link_libraries(hiki-check PRIVATE hiki_checks)
add_dependencies(hiki-check hiki_rule_sets)

set_target_properties(hiki-check PROPERTIES EXPORT_NAME Check)
set_target_properties(hiki_engine PROPERTIES EXPORT_NAME Engine)
set_target_properties(hiki_plugin_interface PROPERTIES EXPORT_NAME PluginInterface)
set(headers "${CMAKE_INSTALL_INCLUDEDIR}/hiki")
install(TARGETS hiki-check hiki_engine hiki_plugin_interface EXPORT HikiTargets
        ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/hiki" INCLUDES DESTINATION "${headers}")

foreach(header IN ITEMS
        engine/board/attacks.h
        engine/board/bitboard.h
        engine/board/board.h
        engine/board/types.h
        engine/rules/rule_set.h
        engine/support/words.h
        plugins/interface/rule_set_plugin.h)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES "${PROJECT_SOURCE_DIR}/${header}" DESTINATION "${headers}/${folder}")
endforeach()

include(CMakePackageConfigHelpers)
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Hiki")
configure_package_config_file(HikiConfig.cmake.in HikiConfig.cmake INSTALL_DESTINATION "${package}")
# A plugin asks for Hiki 1, and its source builds with every later kit.
write_basic_package_version_file(HikiConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT HikiTargets NAMESPACE Hiki:: DESTINATION "${package}")
install(FILES
    "${CMAKE_CURRENT_BINARY_DIR}/HikiConfig.cmake"
    "${CMAKE_CURRENT_BINARY_DIR}/HikiConfigVersion.cmake"
    "${PROJECT_SOURCE_DIR}/plugins/interface/HikiRuleSet.cmake"
    DESTINATION "${package}"
)

install(DIRECTORY spears DESTINATION "${CMAKE_INSTALL_DATADIR}/hiki/examples")
