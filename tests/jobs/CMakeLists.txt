hiki_add_test(jobs hiki_play)
