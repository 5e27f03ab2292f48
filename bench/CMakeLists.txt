find_package(benchmark REQUIRED)

# modweave_benchmark(NAME USES ...) makes the program NAME_bench from NAME_bench.cpp.
function(modweave_benchmark name)
  cmake_parse_arguments(PARSE_ARGV 1 bench "" "" "USES")
  add_executable(${name}_bench ${name}_bench.cpp)
  target_compile_options(${name}_bench PRIVATE ${MODWEAVE_WARNINGS})
  target_link_libraries(${name}_bench PRIVATE benchmark::benchmark ${bench_USES})
endfunction()

modweave_benchmark(patch USES modweave_formats)
modweave_benchmark(items USES modweave_extender)
modweave_benchmark(desktop USES modweave_manage modweave_app_common)
