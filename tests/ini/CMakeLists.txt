modweave_tests(ini SOURCES combine_test.cpp corpus_test.cpp diff_test.cpp mini_test.cpp USES modweave_ini)
