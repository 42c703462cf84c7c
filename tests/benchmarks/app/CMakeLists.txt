add_executable(empty_window empty_window.cpp)
target_link_libraries(empty_window PRIVATE Qt6::Quick)

add_executable(app_benchmark app_benchmark.cpp)
target_link_libraries(app_benchmark PRIVATE hiki_ui_support)
add_dependencies(app_benchmark empty_window hiki)

set_target_properties(empty_window app_benchmark PROPERTIES UNITY_BUILD OFF)
