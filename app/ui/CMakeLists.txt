add_library(hiki_ui STATIC
    application.cpp
    pictures.cpp
)
target_link_libraries(hiki_ui PUBLIC hiki_models hiki_modelsplugin hiki_qmlplugin Qt6::Quick)

hiki_embed_translations(hiki_ui /translations ../translations/hiki_en.ts ../translations/hiki_fi.ts)

qt_add_executable(hiki main.cpp)
target_link_libraries(hiki PRIVATE hiki_ui)
add_dependencies(hiki hiki_rule_sets)
if(ANDROID)
    include("${PROJECT_SOURCE_DIR}/packaging/android/android.cmake")
endif()
