modweave_tests(base SOURCES disk_test.cpp text_test.cpp USES modweave_base)
