modweave_layer(keyvalues
  SOURCES addresses.cpp changes.cpp combine.cpp comparison.cpp damage.cpp diff.cpp document.cpp finder.cpp items.cpp layout.cpp merge.cpp merge_messages.cpp pairing.cpp
          patch.cpp selectors.cpp tokens.cpp tree.cpp writer.cpp
  USES modweave_base)
