add_library(hiki_analysis STATIC
    baselines.cpp
    computer.cpp
    features.cpp
    match.cpp
    network.cpp
    pressing.cpp
    ranking.cpp
    reasons.cpp
    review.cpp
    risk.cpp
    search.cpp
    skill.cpp
    survey.cpp
    trial.cpp
    volley.cpp
)
target_link_libraries(hiki_analysis PUBLIC hiki_engine hiki_house)
# Only a match uses threads, and the web app plays none.
if(NOT EMSCRIPTEN)
    find_package(Threads REQUIRED)
    target_link_libraries(hiki_analysis PRIVATE Threads::Threads)
endif()
# A search without optimisation would be too weak to test or to play against.
target_compile_options(hiki_analysis PRIVATE $<$<CONFIG:Debug>:-O2> $<$<CONFIG:MinSizeRel>:-O3>)
# A fused multiply-add, as on arm64, rounds otherwise, and the review would differ.
target_compile_options(hiki_analysis PRIVATE -ffp-contract=off)
