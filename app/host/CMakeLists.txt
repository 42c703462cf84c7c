add_library(hiki_host STATIC
    belongings.cpp
    house_rule_file.cpp
    identity.cpp
    plugin_host.cpp
    rule_ids.cpp
    text.cpp
    translations.cpp
)
target_link_libraries(hiki_host PUBLIC hiki_house hiki_plugin_interface)
file(RELATIVE_PATH installed_plugins "${CMAKE_INSTALL_FULL_BINDIR}"
     "${CMAKE_INSTALL_FULL_LIBDIR}/hiki/plugins")
file(GLOB icons RELATIVE "${PROJECT_SOURCE_DIR}/qml/art/icons" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/qml/art/icons/*.svg")
list(JOIN icons " " icons)
string(REPLACE .svg "" icons "${icons}")
target_compile_definitions(hiki_host PRIVATE HIKI_ICONS="${icons}"
                           HIKI_INSTALLED_PLUGINS="${installed_plugins}")
