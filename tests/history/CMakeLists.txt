add_subdirectory(../benchmarks/history benchmark)
