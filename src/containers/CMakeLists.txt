modweave_layer(containers SOURCES bsp.cpp vpk.cpp USES modweave_base)
