target_sources(modweave_cli PRIVATE commands.cpp)
