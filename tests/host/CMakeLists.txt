qt_add_plugin(old_plugin SHARED CLASS_NAME OldPlugin)
target_sources(old_plugin PRIVATE old_plugin.cpp)
target_link_libraries(old_plugin PRIVATE Qt6::Core)

qt_add_plugin(whole_plugin SHARED CLASS_NAME ReleasedRules)
target_sources(whole_plugin PRIVATE whole_plugin.cpp)
set_target_properties(whole_plugin PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/whole")
target_link_libraries(whole_plugin PRIVATE Hiki::PluginInterface)

hiki_add_test(house_rule_file)
hiki_add_test(plugin_host)
target_compile_definitions(host_tests PRIVATE
    OLD_PLUGIN="$<TARGET_FILE:old_plugin>"
    WHOLE_PLUGIN="$<TARGET_FILE:whole_plugin>"
    SPEARS_PLUGIN="$<TARGET_FILE:hiki-spears>"
    STATIC_RULE_SETS=$<BOOL:${HIKI_STATIC_RULE_SETS}>
)
add_dependencies(host_tests hiki-spears old_plugin whole_plugin)
