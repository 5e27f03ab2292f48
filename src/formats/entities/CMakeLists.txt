modweave_layer(entities
  SOURCES addresses.cpp combine.cpp damage.cpp diff.cpp document.cpp entity_text.cpp entity_version.cpp
          key_index.cpp live_map.cpp live_map_writer.cpp no_match.cpp pair.cpp pairing.cpp patch_headers.cpp
          patch_lexer.cpp patch_reader.cpp patcher.cpp pattern.cpp revision.cpp rule_reader.cpp selector.cpp
  USES modweave_base pcre2)
