find_package(wxWidgets 3.2 REQUIRED COMPONENTS core base)
modweave_layer(desktop
  SOURCES conflicts_page.cpp dialogs.cpp last_game.cpp main_window.cpp main_window_commands.cpp menus.cpp
          mods_page.cpp problems_page.cpp
          session.cpp table.cpp text.cpp worker.cpp
  USES modweave_manage modweave_app_common ${wxWidgets_LIBRARIES})
if(MODWEAVE_PACKAGE)
  # As scripts/package builds wxWidgets.
  target_compile_definitions(modweave_desktop PUBLIC wxDEBUG_LEVEL=0)
endif()
target_include_directories(modweave_desktop SYSTEM PUBLIC ${wxWidgets_INCLUDE_DIRS})
# Text must go through to_wx, which knows that it is UTF-8.
target_compile_definitions(modweave_desktop PUBLIC ${wxWidgets_DEFINITIONS} wxNO_UNSAFE_WXSTRING_CONV
                           PRIVATE MODWEAVE_VERSION="${PROJECT_VERSION}")

add_executable(modweave-gui WIN32 main.cpp)
target_compile_options(modweave-gui PRIVATE ${MODWEAVE_WARNINGS})
target_link_libraries(modweave-gui PRIVATE modweave_desktop)
if(WIN32)
  enable_language(RC)
  target_sources(modweave-gui PRIVATE modweave.rc)
  target_link_options(modweave-gui PRIVATE -Wl,--large-address-aware)
endif()

# A shared wxWidgets brings the shared C++ library, and a program must not have two.
function(modweave_share_runtime_with_wx program)
  if(WXUSINGDLL IN_LIST wxWidgets_DEFINITIONS)
    get_target_property(options ${program} LINK_OPTIONS)
    list(FILTER options EXCLUDE REGEX "^-static-lib")
    set_target_properties(${program} PROPERTIES LINK_OPTIONS "${options}")
  endif()
endfunction()
modweave_share_runtime_with_wx(modweave-gui)
