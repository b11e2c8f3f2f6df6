set(symbols ${CMAKE_CURRENT_BINARY_DIR}/symbols.txt)
add_custom_command(OUTPUT ${symbols}
    COMMAND ${CMAKE_NM} --dynamic --defined-only --format=posix $<TARGET_FILE:wick> > ${symbols}
    DEPENDS wick)

add_executable(test_abi main.c invoke_test.c exports_test.c samples.c search.c trial.c ${symbols})
target_include_directories(test_abi PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_include_directories(test_abi SYSTEM PRIVATE ${DLPACK_INCLUDE_DIR})
target_compile_definitions(test_abi PRIVATE SYMBOLS_FILE="${symbols}"
                                            HAS_SIMULATED_GPU=$<TARGET_EXISTS:wick_simulated_gpu>)
target_link_libraries(test_abi PRIVATE wick wick_check)

add_test(NAME abi COMMAND test_abi)
# Some calls ask for more memory than there is, and must see the allocation fail.
set(settings ASAN_OPTIONS=allocator_may_return_null=1:intercept_tls_get_addr=0:quarantine_size_mb=2
             LD_LIBRARY_PATH=${PROJECT_BINARY_DIR}/simulated_gpu)
set_tests_properties(abi PROPERTIES ENVIRONMENT "${settings}")
