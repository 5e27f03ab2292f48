modweave_layer(ini
  SOURCES
    addresses.cpp alignment.cpp document.cpp editor.cpp fields.cpp finder.cpp identity.cpp instruction.cpp
    line_splicer.cpp misses.cpp pairing.cpp patcher.cpp patcher_adding.cpp siblings.cpp syntax.cpp table.cpp
  USES modweave_base)
