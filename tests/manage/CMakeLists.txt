modweave_tests(manage
  SOURCES authoring_test.cpp comparison_test.cpp games_test.cpp install_test.cpp made_up_archives.cpp
          order_test.cpp saves_test.cpp stopping_test.cpp
  USES modweave_cli)
