if(WIN32)
  set(platform user_folders_win32.cpp)
else()
  set(platform user_folders_posix.cpp)
endif()
modweave_layer(games
  SOURCES installation.cpp steam.cpp workspace.cpp ${platform}
          bloodlines/bloodlines.cpp bloodlines/checks.cpp bloodlines/game_folders.cpp bloodlines/references.cpp
          bloodlines/roles.cpp bloodlines/stats_guard.cpp
          bloodlines/item_classes.cpp bloodlines/loader_state.cpp bloodlines/saves.cpp bloodlines/stock_items.cpp
          bloodlines/extender_files.cpp bloodlines/word_lists.cpp bloodlines/animations.cpp bloodlines/blse_notes.cpp
          bloodlines/item_checks.cpp bloodlines/item_data.cpp bloodlines/outfits.cpp bloodlines/save_needs.cpp
          bloodlines/loader_setup.cpp
          xcom/config_folder.cpp xcom/mini.cpp xcom/xcom.cpp
  USES modweave_deploy)
if(WIN32)
  target_link_libraries(modweave_games PRIVATE shell32 advapi32)
endif()
