if(WIN32)
  set(platform transcode_win32.cpp)
else()
  set(platform transcode_iconv.cpp)
endif()
modweave_layer(base
  SOURCES ascii.cpp bytes.cpp diagnostics.cpp encoding.cpp formatted.cpp lines.cpp nearest.cpp slices.cpp source.cpp
          ${platform}
  USES modweave_headers)
