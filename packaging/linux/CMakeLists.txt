install(TARGETS hiki hiki-cli)
if(NOT HIKI_STATIC_RULE_SETS)
    get_target_property(rule_sets hiki_rule_sets MANUALLY_ADDED_DEPENDENCIES)
    install(TARGETS ${rule_sets} LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}/hiki/plugins")
endif()

install(FILES hiki.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES local.hiki.Hiki.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES "${PROJECT_SOURCE_DIR}/qml/art/hiki.svg"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")

set(documents "${CMAKE_INSTALL_DATADIR}/doc/hiki")
install(FILES copyright DESTINATION "${documents}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${documents}"
        FILES_MATCHING PATTERN "*.md" PATTERN "*.png")

# Fills in a file's @VARIABLES@ and installs it compressed, with no time stamp, as Debian wants.
function(hiki_install_compressed name destination)
    configure_file(${name} ${name} @ONLY)
    execute_process(COMMAND gzip -9nkf "${CMAKE_CURRENT_BINARY_DIR}/${name}"
                    COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz" DESTINATION "${destination}")
endfunction()

set(CPACK_PACKAGE_CONTACT
    "Hiki maintainers <maintainers@users.noreply.hiki.example>")
hiki_install_compressed(changelog "${documents}")
foreach(page IN ITEMS hiki.6 hiki-check.6 hiki-cli.6)
    hiki_install_compressed(${page} "${CMAKE_INSTALL_MANDIR}/man6")
endforeach()

# The packages of a group in packages.txt, as a field of a Debian control file.
function(hiki_packages_of group result)
    set(package_list "${PROJECT_SOURCE_DIR}/packaging/packages.txt")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${package_list}")
    file(STRINGS "${package_list}" lines REGEX "^${group} ")
    list(TRANSFORM lines REPLACE "^${group} " "")
    string(REGEX REPLACE "[ ;]" ", " field "${lines}")
    set(${result} "${field}" PARENT_SCOPE)
endfunction()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME hiki)
set(CPACK_PACKAGE_DESCRIPTION
"Hiki is a chess variant in which dice decide every capture. The app is a
companion at a real board, and a board of its own for two players or
against the computer. It keeps the games and their statistics.

The package also has a command line, and a kit for making rule sets.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The section "games" is for programs in /usr/games, which is not on everyone's PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
hiki_packages_of(run CPACK_DEBIAN_PACKAGE_DEPENDS)
hiki_packages_of("(voice|wayland)" CPACK_DEBIAN_PACKAGE_RECOMMENDS)
include(CPack)
