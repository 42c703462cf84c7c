foreach(name IN ITEMS clock flow properties session table_flow true_board)
    hiki_add_test(${name} hiki_play hiki_record)
endforeach()
