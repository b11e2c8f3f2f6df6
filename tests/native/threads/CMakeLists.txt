# Many threads at once. `./dev test threads` runs these under ThreadSanitizer. The suite is linked with libwick's objects,
# to hasten solos, and so it lies beside the back ends.
add_executable(thread_tests main.c collection.c crowd.c handover.c objects.c serving.c sharing.c tensors.c
                            ../core/support.c)
target_link_libraries(thread_tests PRIVATE wick_objects ${FFI_LIBRARY} wick_check)
set_target_properties(thread_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
add_dependencies(thread_tests wick_cpu)
add_test(NAME threads COMMAND thread_tests)
set_tests_properties(threads PROPERTIES ENVIRONMENT ASAN_OPTIONS=intercept_tls_get_addr=0)

if(TARGET wick_simulated_gpu)
    add_dependencies(thread_tests wick_cuda)
    wick_gpu_test(threads_gpu COMMAND thread_tests cuda SETTINGS WICK_SIM_RACES=1)
endif()
