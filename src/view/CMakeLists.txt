modweave_layer(view
  SOURCES amendments.cpp builder.cpp check.cpp combining.cpp conflicts.cpp convert.cpp export.cpp history.cpp indexer.cpp layer.cpp view.cpp
  USES modweave_formats modweave_mods)
target_compile_definitions(modweave_view PUBLIC MODWEAVE_VERSION="${PROJECT_VERSION}")
