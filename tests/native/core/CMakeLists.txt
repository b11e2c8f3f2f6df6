add_library(core_suites OBJECT main.c support.c aliasing.c allocator.c attention.c autograd.c errors.c functions.c
                               fusion.c hooks.c layouts.c memory.c streams.c writes.c)
target_include_directories(core_suites PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(core_suites PUBLIC wick_check)

add_executable(core_tests)
target_link_libraries(core_tests PRIVATE core_suites wick)
add_dependencies(core_tests wick_cpu)
add_test(NAME core COMMAND core_tests)
set_tests_properties(core PROPERTIES ENVIRONMENT ASAN_OPTIONS=intercept_tls_get_addr=0)

# A static link looks for the back ends beside the program.
add_executable(static_tests)
target_link_libraries(static_tests PRIVATE core_suites wick_static)
set_target_properties(static_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
add_test(NAME static COMMAND static_tests)
set_tests_properties(static PROPERTIES ENVIRONMENT "CK_RUN_SUITE=errors;ASAN_OPTIONS=intercept_tls_get_addr=0")

if(TARGET wick_simulated_gpu)
    add_dependencies(core_tests wick_cuda wick_simulated_gpu)
    wick_gpu_test(core_gpu COMMAND core_tests cuda LABELS hardware)
    wick_gpu_test(core_races COMMAND core_tests cuda SETTINGS CK_RUN_SUITE=streams WICK_SIM_RACES=1)
endif()
