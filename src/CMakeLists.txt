# In dependency order: a layer uses only those above it in this list.
add_subdirectory(base)
add_subdirectory(containers)
add_subdirectory(formats/keyvalues)
add_subdirectory(formats/dialogue)
add_subdirectory(formats/entities)
add_subdirectory(formats/ini)
