modweave_tests(entities
  SOURCES combine_test.cpp corpus_test.cpp diff_test.cpp patch_test.cpp
  USES modweave_entities)
