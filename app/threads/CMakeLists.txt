add_library(hiki_threads STATIC
    latest_job.cpp
    mailbox.cpp
    worker.cpp
)
target_include_directories(hiki_threads PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(hiki_threads PUBLIC Qt6::Core)
