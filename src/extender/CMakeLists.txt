if(WIN32)
  set(platform native_win32.cpp)
else()
  set(platform native_posix.cpp)
endif()
modweave_layer(extender
  SOURCES conversations.cpp events.cpp extender.cpp inventories.cpp item_record.cpp live_items.cpp script_files.cpp
          trial.cpp wardrobe.cpp
          python/api.cpp python/blse_module.cpp python/call.cpp python/object.cpp python/own_python.cpp python/scripts.cpp
          python/game_scripting.cpp plugin/host_table.cpp plugin/plugins.cpp reports.cpp served_files.cpp
          ${platform}
  USES modweave_games ${CMAKE_DL_LIBS})
