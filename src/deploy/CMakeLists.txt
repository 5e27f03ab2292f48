modweave_layer(deploy
  SOURCES folder_journal.cpp folder_plan.cpp in_place.cpp journal_file.cpp kept_files.cpp separate_folder.cpp
  USES modweave_view)
