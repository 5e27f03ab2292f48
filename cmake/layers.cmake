# modweave_layer(NAME SOURCES ... [USES ...]) makes the library modweave_NAME from the current folder.
# Each layer's tests link only that layer and what it uses, so a call in the wrong direction does not link.
function(modweave_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "SOURCES;USES")
  add_library(modweave_${name} STATIC ${layer_SOURCES})
  target_include_directories(modweave_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  target_compile_options(modweave_${name} PRIVATE ${MODWEAVE_WARNINGS})
  target_link_libraries(modweave_${name} PUBLIC ${layer_USES})
  string(FIND "${CMAKE_CURRENT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/src/" in_library)
  if(in_library EQUAL 0)
    set_property(GLOBAL APPEND PROPERTY MODWEAVE_LIBRARY_LAYERS modweave_${name})
  endif()
endfunction()
