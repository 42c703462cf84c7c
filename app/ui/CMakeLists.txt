add_library(hiki_ui STATIC
    application.cpp
    pictures.cpp
)
target_link_libraries(hiki_ui PUBLIC hiki_models hiki_modelsplugin hiki_qmlplugin Qt6::Quick)

hiki_embed_translations(hiki_ui /translations ../translations/hiki_en.ts ../translations/hiki_fi.ts)

if(EMSCRIPTEN)
    include("${PROJECT_SOURCE_DIR}/packaging/web/web.cmake")
else()
    qt_add_executable(hiki main.cpp)
endif()
target_link_libraries(hiki PRIVATE hiki_ui)
add_dependencies(hiki hiki_rule_sets)
if(ANDROID)
    include("${PROJECT_SOURCE_DIR}/packaging/android/android.cmake")
endif()

if(HIKI_BUNDLED)
    find_package(Qt6 REQUIRED COMPONENTS Svg)
    # Only the Qt plugins of linked modules are bundled, and the art is SVG.
    target_link_libraries(hiki PRIVATE Qt6::Svg)
    set(HIKI_FONT_FOLDER /usr/share/fonts/opentype/inter CACHE PATH "Where Inter-Regular.otf is")
    set(fonts Regular SemiBold Black)
    list(TRANSFORM fonts REPLACE ".+" "${HIKI_FONT_FOLDER}/Inter-\\0.otf")
    qt_add_resources(hiki inter PREFIX /inter BASE "${HIKI_FONT_FOLDER}" FILES ${fonts}
                     OPTIONS --no-compress)
endif()
