add_library(loader MODULE entry_win32.cpp file_hooks_win32.cpp item_class_hooks_win32.cpp live_game_win32.cpp
                          modules_win32.cpp movie_hook_win32.cpp server_hooks_win32.cpp server_win32.cpp)
set_target_properties(loader PROPERTIES PREFIX "" OUTPUT_NAME modweave SUFFIX .vtm LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(loader PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_compile_options(loader PRIVATE ${MODWEAVE_WARNINGS})
target_link_libraries(loader PRIVATE modweave_extender shell32)
target_link_options(loader PRIVATE -s)
