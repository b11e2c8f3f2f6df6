# The native benchmarks, which ./dev bench builds and runs. See docs/performance.md.
add_executable(bench_allocator native/allocator.c)
target_link_libraries(bench_allocator PRIVATE wick_objects ${FFI_LIBRARY})

add_executable(bench_loading native/loading.c)
target_include_directories(bench_loading PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(bench_loading PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(bench_loading PROPERTIES BUILD_RPATH ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
add_dependencies(bench_loading wick)

add_executable(bench_binding_c native/binding.c)
target_link_libraries(bench_binding_c PRIVATE wick)
add_dependencies(bench_binding_c wick_cpu)

if(NOT WICK_TESTS)
    set_target_properties(bench_allocator bench_binding_c bench_loading PROPERTIES EXCLUDE_FROM_ALL ON)
elseif(TARGET wick_simulated_gpu)
    # It checks its result and none of its times. The label puts it in the bundle.
    add_dependencies(bench_loading wick_cuda wick_simulated_gpu)
    wick_gpu_test(bench_loading COMMAND bench_loading LABELS hardware)
endif()
