add_library(hiki_host STATIC
    identity.cpp
    plugin_host.cpp
    text.cpp
    translations.cpp
)
target_link_libraries(hiki_host PUBLIC hiki_plugin_interface)
file(RELATIVE_PATH installed_plugins "${CMAKE_INSTALL_FULL_BINDIR}"
     "${CMAKE_INSTALL_FULL_LIBDIR}/hiki/plugins")
set_source_files_properties(plugin_host.cpp PROPERTIES
    COMPILE_DEFINITIONS HIKI_INSTALLED_PLUGINS="${installed_plugins}")
