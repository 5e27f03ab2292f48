get_property(layers GLOBAL PROPERTY MODWEAVE_LIBRARY_LAYERS)
set(headers_folder ${CMAKE_INSTALL_INCLUDEDIR}/modweave)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/modweave)

add_library(modweave_library INTERFACE)
set_target_properties(modweave_library PROPERTIES EXPORT_NAME modweave)
target_link_libraries(modweave_library INTERFACE ${layers})
target_compile_features(modweave_library INTERFACE cxx_std_20)
target_include_directories(modweave_library INTERFACE $<INSTALL_INTERFACE:${headers_folder}>)

install(TARGETS modweave_library ${layers} modweave_headers modweave_libarchive pcre2 EXPORT modweave)
install(FILES ${archive_library} DESTINATION ${CMAKE_INSTALL_LIBDIR}/modweave)
install(DIRECTORY ../src/ DESTINATION ${headers_folder} FILES_MATCHING PATTERN *.hpp PATTERN *.h)
install(EXPORT modweave NAMESPACE modweave:: FILE modweave-config.cmake DESTINATION ${package_folder})

include(CMakePackageConfigHelpers)
write_basic_package_version_file(modweave-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/modweave-config-version.cmake DESTINATION ${package_folder})
