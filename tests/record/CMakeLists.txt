hiki_add_test(record hiki_record)
