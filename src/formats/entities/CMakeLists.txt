modweave_layer(entities
  SOURCES addresses.cpp damage.cpp document.cpp entity_text.cpp key_index.cpp live_map.cpp live_map_writer.cpp
          no_match.cpp pair.cpp patch_headers.cpp patch_lexer.cpp patch_reader.cpp patcher.cpp pattern.cpp
          rule_reader.cpp selector.cpp
  USES modweave_base pcre2)
