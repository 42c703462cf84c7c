add_compile_definitions(QT_NO_CAST_FROM_BYTEARRAY QT_NO_CAST_TO_ASCII
                        HIKI_VERSION="${PROJECT_VERSION}" HIKI_BUNDLED=$<BOOL:${HIKI_BUNDLED}>)

add_subdirectory(jobs)
add_subdirectory(host)
add_subdirectory(play)
add_subdirectory(history)
add_subdirectory(platform)
add_subdirectory(cli)
# These mostly call Qt, and the first build would wait long for them to be optimised for speed.
add_compile_options($<$<CONFIG:Release>:-Os> $<$<AND:$<CONFIG:MinSizeRel>,$<CXX_COMPILER_ID:Clang>>:-Oz>)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)
add_subdirectory(models)
add_subdirectory(ui)
