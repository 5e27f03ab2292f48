modweave_tests(cli
  SOURCES apply_test.cpp check_test.cpp combine_test.cpp file_commands_test.cpp interruption_test.cpp mini_test.cpp
          mod_list_test.cpp real_bloodlines_test.cpp real_xcom_test.cpp threads_test.cpp view_test.cpp why_test.cpp
  USES modweave_cli)
