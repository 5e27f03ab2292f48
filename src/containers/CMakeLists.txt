modweave_layer(containers SOURCES bsp.cpp mdl.cpp save.cpp vpk.cpp USES modweave_base ${ZLIB_LIBRARY})
