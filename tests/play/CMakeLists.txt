hiki_add_test(session hiki_play)
