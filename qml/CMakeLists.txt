file(GLOB_RECURSE screens CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.qml)
file(GLOB_RECURSE art CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" art/*.svg)
set_source_files_properties(Nav.qml theme/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()

if(CMAKE_BUILD_TYPE STREQUAL "Debug")
    set(cache_option NO_CACHEGEN)
endif()

add_library(hiki_qml STATIC)
# Byte code starts as quickly as compiled C++ does, and builds several times faster.
set_target_properties(hiki_qml PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
# One batch, since its files take less time to compile than Qt's headers do.
set_target_properties(hiki_qml PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
qt_add_qml_module(hiki_qml
    URI Hiki
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/modules/Hiki"
    IMPORT_PATH "${PROJECT_BINARY_DIR}/modules"
    DEPENDENCIES QtQuick Hiki.Models
    QML_FILES ${screens}
    RESOURCES ${art}
    ${cache_option}
)
add_dependencies(hiki_qml_qmllint hiki_models)
