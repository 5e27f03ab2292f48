modweave_tests(manage
  SOURCES authoring_test.cpp comparison_test.cpp games_test.cpp install_test.cpp made_up_archives.cpp manual_test.cpp
          order_test.cpp saves_test.cpp stopping_test.cpp
  USES modweave_cli)
target_compile_definitions(manage_tests PRIVATE MODWEAVE_MANUAL_PAGE="${PROJECT_SOURCE_DIR}/docs/modweave.1")
