# It links libwick's objects, so that faults.c can stand between them. Such a program looks for the back ends beside it.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(reliability_tests ${sources} ../core/support.c ../exchange/support.c ../abi/samples.c ../abi/search.c
                                 ../abi/trial.c)
target_include_directories(reliability_tests SYSTEM PRIVATE ${DLPACK_INCLUDE_DIR})
target_link_libraries(reliability_tests PRIVATE wick_objects ${FFI_LIBRARY} wick_check)
foreach(function pool_take_new block_new handle_adopt handle_new fsync)
    target_link_options(reliability_tests PRIVATE LINKER:--wrap=${function})
endforeach()
set_target_properties(reliability_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
add_dependencies(reliability_tests wick wick_cpu wick_json)
add_test(NAME reliability COMMAND reliability_tests)
# A step frees far less than this quarantine, and a larger one only costs page faults.
set(settings ASAN_OPTIONS=intercept_tls_get_addr=0:quarantine_size_mb=8)
set_tests_properties(reliability PROPERTIES ENVIRONMENT ${settings})

if(TARGET wick_simulated_gpu)
    add_dependencies(reliability_tests wick_cuda wick_simulated_gpu)
    wick_gpu_test(reliability_gpu COMMAND reliability_tests cuda SETTINGS ${settings})
endif()
