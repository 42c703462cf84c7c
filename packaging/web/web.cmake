# Included in app/ui, since Qt finishes a program when the folder that made it ends.

# hiki_add_page(<target> <source>...): a program that the site's page can start.
function(hiki_add_page target)
    qt_add_executable(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES
        QT_WASM_EXPORT_NAME hikiEntry
        QT_WASM_INITIAL_MEMORY 32MB
        QT_WASM_MAXIMUM_MEMORY 1GB)
endfunction()

hiki_add_page(hiki main_web.cpp inspection_web.cpp)

hiki_add_page(empty_page "${PROJECT_SOURCE_DIR}/tests/web/empty_page_web.cpp")
target_link_libraries(empty_page PRIVATE Qt6::Quick)
set_target_properties(empty_page PROPERTIES EXCLUDE_FROM_ALL ON)
