if(WIN32)
  set(platform disk_win32.cpp transcode_win32.cpp)
else()
  set(platform disk_posix.cpp transcode_iconv.cpp)
endif()
modweave_layer(base
  SOURCES ascii.cpp bytes.cpp diagnostics.cpp encoding.cpp files.cpp formatted.cpp lines.cpp nearest.cpp paths.cpp
          slices.cpp source.cpp typed_text.cpp walk.cpp ${platform}
  USES modweave_headers)
# It has to be the first to include fmt.
set_source_files_properties(formatted.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
