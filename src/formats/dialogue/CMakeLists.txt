modweave_layer(dialogue SOURCES combine.cpp diff.cpp document.cpp flow.cpp rows.cpp USES modweave_base)
