modweave_tests(extender
  SOURCES events_test.cpp files_test.cpp items_test.cpp plugins_test.cpp run_scripts_test.cpp scripts_test.cpp world_test.cpp
  USES modweave_cli)
