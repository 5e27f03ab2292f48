add_compile_options(-msse2 -ffunction-sections -fdata-sections)
add_link_options(-Wl,--gc-sections)
set(MODWEAVE_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Werror -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 raises this falsely inside std::string's operator+.
  list(APPEND MODWEAVE_WARNINGS -Wno-restrict)
endif()

if(MODWEAVE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
elseif(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0601)
  add_link_options(-static)
else()
  # Loading the shared C++ library is a large part of a small job.
  add_link_options(-static-libstdc++ -static-libgcc)
endif()
