cmake_minimum_required(VERSION 3.25)
project(modweave VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(MODWEAVE_TESTS "Build the tests" OFF)
option(MODWEAVE_BENCHMARKS "Build the benchmarks" OFF)
option(MODWEAVE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)
include(cmake/layers.cmake)

add_subdirectory(src)
add_subdirectory(apps)
if(MODWEAVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
