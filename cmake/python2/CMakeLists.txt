# Builds Python 2.7's core as a 32-bit Windows DLL, for the tests under Wine: no package has one.
# PYTHON_SOURCE is an unpacked copy of its source, which is edited in place.
cmake_minimum_required(VERSION 3.25)
project(python2 C)

# Its Windows parts expect Microsoft's compiler, and a disk that ignores case.
function(edit file pattern replacement)
  file(READ ${PYTHON_SOURCE}/${file} text)
  string(REGEX REPLACE "${pattern}" "${replacement}" text "${text}")
  file(WRITE ${PYTHON_SOURCE}/${file} "${text}")
endfunction()
edit(Modules/posixmodule.c "_MSC_VER" "__MINGW32__")
edit(Modules/signalmodule.c "<Windows.h>" "<windows.h>")
edit(Python/dynload_win.c "strcasecmp" "compare_names")

file(STRINGS ${PYTHON_SOURCE}/PCbuild/pythoncore.vcxproj sources REGEX "ClCompile Include=")
list(TRANSFORM sources REPLACE "\\\\" "/")
list(TRANSFORM sources REPLACE ".*\"\\.\\.(.*)\".*" "${PYTHON_SOURCE}\\1")
list(FILTER sources EXCLUDE REGEX "/Modules/zlib/")
add_library(python27 SHARED ${sources})
set_target_properties(python27 PROPERTIES PREFIX "")
target_compile_definitions(python27 PRIVATE Py_BUILD_CORE Py_ENABLE_SHARED)
target_compile_options(python27 PRIVATE -w -std=gnu99 -fwrapv -fno-strict-aliasing)
target_include_directories(python27 PRIVATE ${PYTHON_SOURCE}/Include ${PYTHON_SOURCE}/PC ${PYTHON_SOURCE}/Python)
target_link_libraries(python27 PRIVATE -static z)
install(TARGETS python27 RUNTIME DESTINATION bin)
