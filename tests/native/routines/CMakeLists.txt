add_library(wick_test_host STATIC host.c samples.c)
target_include_directories(wick_test_host PUBLIC .)
target_link_libraries(wick_test_host PUBLIC wick_check wick_os)

# Each back end's tests run this on their own plug-in; main.c gives the arguments.
add_executable(routine_tests main.c arrays.c windows.c attend.c columns.c convolve.c pool.c recur.c remap.c rows.c sequences.c warp.c)
target_link_libraries(routine_tests PRIVATE wick_test_host)
