# Included beside the target hiki, since Qt reads these when that folder ends.

find_package(Qt6 REQUIRED COMPONENTS Svg)
# Only the Qt plugins of linked modules go into the APK, and the art is SVG.
target_link_libraries(hiki PRIVATE Qt6::Svg)

math(EXPR version_code
     "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
set_target_properties(hiki PROPERTIES
    QT_ANDROID_PACKAGE_SOURCE_DIR "${CMAKE_CURRENT_LIST_DIR}/package"
    QT_ANDROID_VERSION_CODE ${version_code}
    QT_ANDROID_VERSION_NAME ${PROJECT_VERSION}
    QT_QML_ROOT_PATH "${PROJECT_SOURCE_DIR}/qml"
)
