modweave_layer(view
  SOURCES builder.cpp check.cpp combining.cpp conflicts.cpp convert.cpp export.cpp history.cpp indexer.cpp layer.cpp view.cpp
  USES modweave_formats modweave_mods)
set_source_files_properties(builder.cpp PROPERTIES COMPILE_DEFINITIONS MODWEAVE_VERSION="${PROJECT_VERSION}")
