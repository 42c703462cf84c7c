foreach(name IN ITEMS clock flow properties session)
    hiki_add_test(${name} hiki_play hiki_record)
endforeach()
