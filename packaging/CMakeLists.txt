add_subdirectory(kit)
add_subdirectory(linux)
