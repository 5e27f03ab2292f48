modweave_layer(app_common SOURCES threads.cpp USES modweave_base Threads::Threads)
target_include_directories(modweave_app_common PUBLIC ${PROJECT_SOURCE_DIR}/apps)
