modweave_layer(containers SOURCES bsp.cpp save.cpp vpk.cpp USES modweave_base ${ZLIB_LIBRARY})
