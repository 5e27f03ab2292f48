modweave_tests(formats SOURCES corpus_test.cpp patcher_test.cpp USES modweave_formats)
