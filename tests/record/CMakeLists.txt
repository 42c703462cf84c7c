hiki_add_test(record hiki_record)
hiki_add_test(score_sheet hiki_record)
