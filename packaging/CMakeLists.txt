if(NOT HIKI_BUNDLED)
    add_subdirectory(kit)
    add_subdirectory(linux)
endif()
