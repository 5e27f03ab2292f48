# In dependency order: a layer uses only those above it in this list.
add_subdirectory(base)
add_subdirectory(containers)
add_subdirectory(formats)
add_subdirectory(mods)
add_subdirectory(view)
add_subdirectory(deploy)
add_subdirectory(games)
