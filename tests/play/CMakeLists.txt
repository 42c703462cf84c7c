hiki_add_test(session hiki_play)
hiki_add_test(jobs hiki_play)
