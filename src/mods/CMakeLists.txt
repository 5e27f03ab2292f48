modweave_layer(mods
  SOURCES load_order.cpp mod_ini.cpp mod_list.cpp mod_store.cpp order_edit.cpp removed_mods.cpp
          requirements.cpp setting_lines.cpp settings.cpp version.cpp
  USES modweave_base)
