qt_add_plugin(future_plugin SHARED CLASS_NAME FuturePlugin)
target_sources(future_plugin PRIVATE future_plugin.cpp)
target_link_libraries(future_plugin PRIVATE Qt6::Core)

hiki_add_test(plugin_host)
target_compile_definitions(host_tests PRIVATE
    FUTURE_PLUGIN="$<TARGET_FILE:future_plugin>"
    SPEARS_PLUGIN="$<TARGET_FILE:hiki-spears>"
    STATIC_RULE_SETS=$<BOOL:${HIKI_STATIC_RULE_SETS}>
)
add_dependencies(host_tests future_plugin hiki-spears)
