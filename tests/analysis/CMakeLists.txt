hiki_add_test(risk hiki_analysis)
