modweave_layer(ini
  SOURCES
    # reading and writing
    addresses.cpp document.cpp fields.cpp identity.cpp line_splicer.cpp syntax.cpp table.cpp
    # patching
    editor.cpp finder.cpp instruction.cpp misses.cpp patcher.cpp patcher_adding.cpp siblings.cpp text_index.cpp
    # comparing
    alignment.cpp carry.cpp combine.cpp counterparts.cpp diff.cpp list_patch.cpp pairing.cpp selectors.cpp
  USES modweave_base)
