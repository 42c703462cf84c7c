hiki_add_test(computer hiki_analysis)
hiki_add_test(review hiki_analysis)
hiki_add_test(risk hiki_analysis)
add_subdirectory(../benchmarks/analysis benchmarks)
