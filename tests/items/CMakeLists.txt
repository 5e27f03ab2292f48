modweave_tests(items
  SOURCES animations_test.cpp blse_notes_test.cpp classes_test.cpp item_data_test.cpp loader_command_test.cpp
          outfits_test.cpp saves_test.cpp
  USES modweave_cli)
target_compile_definitions(items_tests PRIVATE EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
