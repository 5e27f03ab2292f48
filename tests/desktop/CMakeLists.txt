find_package(wxWidgets 3.2 REQUIRED COMPONENTS core base)
find_program(XVFB_RUN xvfb-run REQUIRED)
add_executable(desktop_tests window_test.cpp ../manage/made_up_archives.cpp)
target_compile_options(desktop_tests PRIVATE ${MODWEAVE_WARNINGS} -O0)
target_link_libraries(desktop_tests PRIVATE test_support modweave_desktop)
modweave_share_runtime_with_wx(desktop_tests)
add_test(NAME desktop COMMAND ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1280x800x24" $<TARGET_FILE:desktop_tests> --gtest_brief=1)
# GTK and fontconfig never free their caches.
set_tests_properties(desktop PROPERTIES ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0;NO_AT_BRIDGE=1;GDK_BACKEND=x11" TIMEOUT 300)
