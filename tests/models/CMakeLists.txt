hiki_add_test(models hiki_models)
