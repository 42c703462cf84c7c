qt_add_plugin(future_plugin SHARED CLASS_NAME FuturePlugin)
target_sources(future_plugin PRIVATE future_plugin.cpp)
target_link_libraries(future_plugin PRIVATE Qt6::Core)

foreach(kit IN ITEMS released current)
    qt_add_plugin(${kit}_kit_plugin SHARED CLASS_NAME ReleasedRules)
    target_sources(${kit}_kit_plugin PRIVATE released_plugin.cpp)
    set_target_properties(${kit}_kit_plugin PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/${kit}")
endforeach()
target_include_directories(released_kit_plugin BEFORE PRIVATE ../data/released-kit)
target_link_libraries(released_kit_plugin PRIVATE Qt6::Core)
target_link_libraries(current_kit_plugin PRIVATE Hiki::PluginInterface)

hiki_add_test(house_rule_file)
hiki_add_test(plugin_host)
target_compile_definitions(host_tests PRIVATE
    FUTURE_PLUGIN="$<TARGET_FILE:future_plugin>"
    RELEASED_KIT_PLUGIN="$<TARGET_FILE:released_kit_plugin>"
    CURRENT_KIT_PLUGIN="$<TARGET_FILE:current_kit_plugin>"
    SPEARS_PLUGIN="$<TARGET_FILE:hiki-spears>"
    STATIC_RULE_SETS=$<BOOL:${HIKI_STATIC_RULE_SETS}>
)
add_dependencies(host_tests current_kit_plugin future_plugin hiki-spears released_kit_plugin)
