add_library(hiki_history STATIC
    backup.cpp
    chance.cpp
    csv.cpp
    database.cpp
    edits.cpp
    evenings.cpp
    filter.cpp
    game_list.cpp
    game_saver.cpp
    games.cpp
    merge.cpp
    players.cpp
    reviews.cpp
    schema.cpp
    search.cpp
    statistics.cpp
    store.cpp
    tally.cpp
    text_file.cpp
    transfer.cpp
    whole_game.cpp
)
target_link_libraries(hiki_history PUBLIC hiki_record hiki_jobs PRIVATE Qt6::Sql)
