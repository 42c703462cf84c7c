add_library(hiki_history STATIC
    chance.cpp
    csv.cpp
    database.cpp
    evenings.cpp
    filter.cpp
    game_list.cpp
    game_saver.cpp
    games.cpp
    jobs.cpp
    players.cpp
    schema.cpp
    statistics.cpp
    store.cpp
    tally.cpp
    transfer.cpp
)
target_link_libraries(hiki_history PUBLIC hiki_record hiki_threads PRIVATE Qt6::Sql)
