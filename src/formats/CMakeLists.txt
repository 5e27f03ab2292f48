set(formats keyvalues dialogue entities ini)
foreach(format ${formats})
  add_subdirectory(${format})
endforeach()

list(TRANSFORM formats PREPEND modweave_)
modweave_layer(formats SOURCES format.cpp game_file.cpp patcher.cpp whole_files.cpp USES ${formats} modweave_containers)
