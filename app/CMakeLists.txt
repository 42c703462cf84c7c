add_compile_definitions(QT_NO_CAST_FROM_BYTEARRAY QT_NO_CAST_TO_ASCII
                        HIKI_VERSION="${PROJECT_VERSION}" HIKI_BUNDLED=$<BOOL:${HIKI_BUNDLED}>)

add_subdirectory(threads)
add_subdirectory(host)
add_subdirectory(play)
add_subdirectory(history)
add_subdirectory(platform)
add_subdirectory(cli)
add_subdirectory(models)
add_subdirectory(ui)
