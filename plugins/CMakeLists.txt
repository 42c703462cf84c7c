add_library(hiki_plugin_interface INTERFACE)
add_library(Hiki::PluginInterface ALIAS hiki_plugin_interface)
target_link_libraries(hiki_plugin_interface INTERFACE hiki_engine Qt6::Core)

include(interface/HikiRuleSet.cmake)

set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/plugins")
file(MAKE_DIRECTORY "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}")
add_custom_target(hiki_rule_sets)
foreach(id IN ITEMS all-in bishop knight queen rook tavern)
    add_subdirectory(${id})
    add_dependencies(hiki_rule_sets hiki-${id})
endforeach()
