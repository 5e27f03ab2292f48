if(MODWEAVE_FUZZ)
  add_executable(fuzz fuzz_main.cpp readers.cpp)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz PRIVATE test_support modweave_cli)
else()
  # The fuzzer's entry points come along so that they are compiled and linted too.
  modweave_tests(fuzz SOURCES fuzz_main.cpp readers.cpp replay_test.cpp USES modweave_cli)
endif()
