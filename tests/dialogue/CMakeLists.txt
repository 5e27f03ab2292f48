modweave_tests(dialogue SOURCES dialogue_test.cpp USES modweave_dialogue)
