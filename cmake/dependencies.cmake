# Header-only libraries come from the host for every target. Only the wanted headers are linked into the
# build folder, because the rest of the host's include folder would break a cross build.
set(linked_headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${linked_headers})
foreach(name CLI fmt nlohmann tsl xxhash.h)
  find_file(MODWEAVE_HEADERS_${name} ${name} PATHS /usr/include /usr/local/include NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${MODWEAVE_HEADERS_${name}} ${linked_headers}/${name} SYMBOLIC)
endforeach()
add_library(modweave_headers INTERFACE)
target_include_directories(modweave_headers SYSTEM INTERFACE $<BUILD_INTERFACE:${linked_headers}>)

find_path(PCRE2_INCLUDE_DIR pcre2.h REQUIRED)
find_library(PCRE2_LIBRARY libpcre2-8.a REQUIRED)
add_library(pcre2 INTERFACE)
target_include_directories(pcre2 SYSTEM INTERFACE $<BUILD_INTERFACE:${PCRE2_INCLUDE_DIR}>)
target_compile_definitions(pcre2 INTERFACE PCRE2_CODE_UNIT_WIDTH=8 PCRE2_STATIC)
target_link_libraries(pcre2 INTERFACE ${PCRE2_LIBRARY})

find_library(ZLIB_LIBRARY libz.a REQUIRED)

# Static, so that only its zip, 7z and rar parts come along: loading the shared one, with its XML and Unicode
# libraries, would take longer than most commands do.
set(archive_parts lzma)
if(NOT WIN32)
  list(APPEND archive_parts bz2 zstd nettle)
  # The one from scripts/linux-libraries, if that has run.
  set(newer_archive HINTS ${PROJECT_SOURCE_DIR}/build/linux-libraries PATH_SUFFIXES include lib)
endif()
find_path(archive_headers archive.h ${newer_archive} NO_CACHE REQUIRED)
find_library(archive_library libarchive.a ${newer_archive} NO_CACHE REQUIRED)
add_library(modweave_libarchive INTERFACE)
target_include_directories(modweave_libarchive SYSTEM INTERFACE $<BUILD_INTERFACE:${archive_headers}>)
target_compile_definitions(modweave_libarchive INTERFACE LIBARCHIVE_STATIC)
include(GNUInstallDirs)
target_link_libraries(modweave_libarchive INTERFACE $<BUILD_INTERFACE:${archive_library}>
                      $<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${CMAKE_INSTALL_LIBDIR}/modweave/libarchive.a>)
foreach(part ${archive_parts})
  find_library(ARCHIVE_LIBRARY_${part} lib${part}.a REQUIRED)
  target_link_libraries(modweave_libarchive INTERFACE ${ARCHIVE_LIBRARY_${part}})
endforeach()
target_link_libraries(modweave_libarchive INTERFACE ${ZLIB_LIBRARY})
# Its unused formats call into libraries that are not linked.
target_link_options(modweave_libarchive INTERFACE -Wl,--gc-sections)

find_package(Threads REQUIRED)
