if(WIN32)
  set(platform archive_names_win32.cpp launch_win32.cpp)
else()
  set(platform archive_names_posix.cpp launch_posix.cpp)
endif()
modweave_layer(manage
  SOURCES archive_reader.cpp authoring.cpp bloodlines_ways.cpp change.cpp comparison.cpp download.cpp found_games.cpp
          game_ways.cpp heroic.cpp install.cpp mod_names.cpp ordering.cpp play.cpp profiles.cpp rar_headers.cpp
          removing.cpp save_guard.cpp sorting.cpp survey.cpp value_changes.cpp xcom_ways.cpp zip_writer.cpp ${platform}
  USES modweave_games modweave_libarchive)
# It compiles a large library and seldom changes.
set_source_files_properties(heroic.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
