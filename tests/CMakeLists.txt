include(${PROJECT_SOURCE_DIR}/cmake/test_dependencies.cmake)

add_library(test_support STATIC support/corpus.cpp support/made_up_files.cpp support/patching.cpp support/property.cpp support/scratch.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PRIVATE MODWEAVE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(test_support PRIVATE ${MODWEAVE_WARNINGS})
target_link_libraries(test_support PUBLIC modweave_base GTest::gmock_main rapidcheck)

# modweave_tests(NAME SOURCES ... USES ...) makes the program NAME_tests.
function(modweave_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "SOURCES;USES")
  add_executable(${name}_tests ${tests_SOURCES})
  # Optimising test bodies would double the build's time and show nothing.
  target_compile_options(${name}_tests PRIVATE ${MODWEAVE_WARNINGS} -O0)
  target_link_libraries(${name}_tests PRIVATE test_support ${tests_USES})
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

foreach(area base containers keyvalues dialogue entities ini formats cli items extender loader manage fuzz)
  add_subdirectory(${area})
endforeach()
if(MODWEAVE_DESKTOP)
  add_subdirectory(desktop)
endif()
