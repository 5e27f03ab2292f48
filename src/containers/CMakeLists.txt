modweave_layer(containers SOURCES bsp.cpp USES modweave_base)
