add_executable(special_tests main.c)
target_include_directories(special_tests PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(special_tests PRIVATE wick wick_check)
add_dependencies(special_tests wick_cpu)

set(truths ${CMAKE_CURRENT_SOURCE_DIR}/truths.txt)
foreach(level baseline avx2 avx512)
    add_test(NAME special_${level} COMMAND special_tests cpu ${truths})
    set_tests_properties(special_${level} PROPERTIES
                         ENVIRONMENT "WICK_CPU_LEVEL=${level};ASAN_OPTIONS=intercept_tls_get_addr=0")
endforeach()
if(TARGET wick_simulated_gpu)
    wick_gpu_test(gpu_special COMMAND special_tests cuda ${truths})
endif()
