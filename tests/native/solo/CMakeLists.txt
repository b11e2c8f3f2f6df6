# The short ways of small calls. The suite is linked with libwick's objects, to see who the soloist is, and so it lies
# beside the back ends.
add_executable(solo_tests main.c solo.c small.c ../core/support.c)
target_link_libraries(solo_tests PRIVATE wick_objects ${FFI_LIBRARY} wick_check)
set_target_properties(solo_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
add_dependencies(solo_tests wick_cpu)
add_test(NAME solo COMMAND solo_tests)
set_tests_properties(solo PROPERTIES ENVIRONMENT ASAN_OPTIONS=intercept_tls_get_addr=0)
