modweave_tests(keyvalues SOURCES combine_test.cpp diff_test.cpp merge_test.cpp plain_reader.cpp property_test.cpp USES modweave_keyvalues)
