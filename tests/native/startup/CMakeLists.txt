# No order of calls, and no way of linking, locks the GPU out. Each case is a new process on the simulated GPU.
if(NOT TARGET wick_simulated_gpu)
    return()
endif()

# A program that lies beside the back ends, where a static link looks for them.
function(wick_startup_program name)
    add_executable(${name} ${ARGN})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
    add_dependencies(startup_tests ${name})
endfunction()

add_executable(startup_tests main.c hook.c lock_out.c forks.c settings.c)
target_include_directories(startup_tests PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(startup_tests PRIVATE wick_check ${CMAKE_DL_LIBS})
add_dependencies(startup_tests wick wick_cpu wick_cuda wick_simulated_gpu)
wick_gpu_test(startup COMMAND startup_tests LABELS hardware)

wick_startup_program(first_call programs/first_call.c)
target_include_directories(first_call SYSTEM PRIVATE ${FFI_INCLUDE_DIR})
target_link_libraries(first_call PRIVATE wick ${FFI_LIBRARY} ${CMAKE_DL_LIBS})

foreach(library wick wick_static)
    wick_startup_program(racing_${library} programs/racing.c)
    target_link_libraries(racing_${library} PRIVATE ${library} Threads::Threads)
    target_compile_options(racing_${library} PRIVATE -ffunction-sections -fdata-sections)
    target_link_options(racing_${library} PRIVATE LINKER:--as-needed LINKER:--gc-sections)
    set_target_properties(racing_${library} PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
endforeach()

add_library(early_library SHARED programs/early_library.c)
target_include_directories(early_library PRIVATE ${PROJECT_SOURCE_DIR}/include)
set_target_properties(early_library PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
wick_startup_program(early programs/early.c)
target_link_libraries(early PRIVATE wick early_library)
