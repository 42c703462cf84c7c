hiki_add_test(models hiki_models)
hiki_add_test(board hiki_models)
hiki_add_test(follow_taps hiki_models)
hiki_add_test(sentences hiki_models)
