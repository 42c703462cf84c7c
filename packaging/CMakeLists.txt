if(NOT ANDROID)
    add_subdirectory(kit)
    add_subdirectory(linux)
endif()
