# Outside readers judge what `diagnosed` leaves behind: lldb its dumps, and Python its traces.
find_program(WICK_LLDB lldb HINTS ${WICK_DEPS}/lldb/bin)
find_program(WICK_PYTHON python3 HINTS ${WICK_DEPS}/lldb/bin)
find_program(WICK_GO go HINTS ${WICK_DEPS}/go/bin)
if(NOT WICK_LLDB OR NOT WICK_PYTHON OR NOT WICK_GO OR NOT NVTX_INCLUDE_DIR OR NOT TARGET wick_simulated_gpu)
    wick_skip("the tests of dumps and traces" "they need lldb, Python, Go, NVTX's headers and the simulated GPU")
    return()
endif()

add_executable(diagnosed diagnosed.c)
target_link_libraries(diagnosed PRIVATE wick Threads::Threads)
add_dependencies(diagnosed wick_cpu wick_cuda wick_simulated_gpu nvtx_listener)

add_library(nvtx_listener MODULE nvtx_listener.c)
target_include_directories(nvtx_listener SYSTEM PRIVATE ${NVTX_INCLUDE_DIR})
set_target_properties(nvtx_listener PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(given BUILD=${PROJECT_BINARY_DIR} LLDB=${WICK_LLDB} GO=${WICK_GO} CC=${CMAKE_C_COMPILER})
wick_gpu_test(profiling COMMAND ${WICK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_profiling.py SETTINGS ${given})
# A sanitizer takes fatal signals for itself.
if(NOT WICK_SANITIZE)
    wick_gpu_test(dumps COMMAND ${WICK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_dumps.py SETTINGS ${given})
endif()
