cmake_minimum_required(VERSION 3.25)
project(install_and_apply LANGUAGES CXX)

find_package(modweave 0.1 REQUIRED)
add_executable(install_and_apply main.cpp)
target_link_libraries(install_and_apply PRIVATE modweave::modweave)
