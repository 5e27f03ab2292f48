modweave_layer(cli
  SOURCES apply_commands.cpp arguments.cpp combine_commands.cpp context.cpp explain_commands.cpp file_commands.cpp json.cpp
          run.cpp view_commands.cpp
  USES modweave_manage modweave_app_common)
# These two compile large libraries and seldom change.
set_source_files_properties(arguments.cpp json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(WIN32)
  enable_language(RC)
  add_executable(modweave main_win32.cpp modweave.rc)
  target_link_options(modweave PRIVATE -municode -Wl,--large-address-aware)
else()
  add_executable(modweave main_posix.cpp)
endif()
target_compile_options(modweave PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${MODWEAVE_WARNINGS}>")
target_link_libraries(modweave PRIVATE modweave_cli)

add_subdirectory(item)
add_subdirectory(loader)
add_subdirectory(manage)
