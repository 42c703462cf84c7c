# Included beside the target hiki, since Qt reads these when that folder ends.

math(EXPR version_code
     "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
set_target_properties(hiki PROPERTIES
    QT_ANDROID_PACKAGE_SOURCE_DIR "${CMAKE_CURRENT_LIST_DIR}/package"
    # Left alone, these two are the newest installed, which Qt's Gradle plugin may not know.
    QT_ANDROID_COMPILE_SDK_VERSION 35
    QT_ANDROID_SDK_BUILD_TOOLS_REVISION 35.0.0
    QT_ANDROID_TARGET_SDK_VERSION 35
    QT_ANDROID_VERSION_CODE ${version_code}
    QT_ANDROID_VERSION_NAME ${PROJECT_VERSION}
    QT_QML_ROOT_PATH "${PROJECT_SOURCE_DIR}/qml"
)
