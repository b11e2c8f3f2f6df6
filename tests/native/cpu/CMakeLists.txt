file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(cpu_tests ${sources})
target_link_libraries(cpu_tests PRIVATE wick_test_host wick_cpu_loops)
target_compile_definitions(cpu_tests PRIVATE PLUG_IN="$<TARGET_FILE:wick_cpu>"
                                             $<$<TARGET_EXISTS:wick_dnnl>:ONEDNN="$<TARGET_FILE_DIR:wick_cpu>/libwick_dnnl.so">)
add_dependencies(cpu_tests wick_cpu)
set(cases 60)
if(WICK_SANITIZE)
    set(cases 28)
endif()
foreach(level baseline avx2 avx512)
    add_test(NAME cpu_${level} COMMAND cpu_tests)
    add_test(NAME cpu_routines_${level} COMMAND routine_tests $<TARGET_FILE:wick_cpu> ${cases} 4000000
                                                convolve rows recur warp columns remap)
    # GCC 12's LeakSanitizer misjudges the extent of a plug-in's thread-local memory, and can crash on it.
    set_tests_properties(cpu_${level} cpu_routines_${level} PROPERTIES SKIP_RETURN_CODE 77
                         ENVIRONMENT "WICK_CPU_LEVEL=${level};ASAN_OPTIONS=intercept_tls_get_addr=0")
endforeach()

# Run by hand: it measures the float32 functions on every input.
add_executable(cpu_accuracy EXCLUDE_FROM_ALL accuracy/main.c ulps.c)
target_link_libraries(cpu_accuracy PRIVATE wick_test_host)
target_compile_definitions(cpu_accuracy PRIVATE PLUG_IN="$<TARGET_FILE:wick_cpu>")
add_dependencies(cpu_accuracy wick_cpu)
