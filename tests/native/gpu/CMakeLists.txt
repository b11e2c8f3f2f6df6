if(NOT TARGET wick_simulated_gpu)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(gpu_tests ${sources} ../cpu/reference.c ../cpu/support.c ../cpu/ulps.c)
target_include_directories(gpu_tests PRIVATE ../cpu ../../simulated_gpu)
target_link_libraries(gpu_tests PRIVATE wick_test_host)
target_compile_definitions(gpu_tests PRIVATE BUILD_FOLDER="${PROJECT_BINARY_DIR}"
                                             $<$<BOOL:${WICK_CUDNN_INCLUDE_DIR}>:WICK_CUDNN>)
add_dependencies(gpu_tests wick_cuda wick_hip wick_simulated_gpu)

# The simulated libraries are never sanitized, so a sanitized build may use another's, and the kernels cached there.
set(WICK_SIMULATED_FROM ${PROJECT_BINARY_DIR} CACHE PATH "The build whose simulated GPUs the tests use")

# The programs of the tests that are labelled `hardware`.
add_custom_target(hardware_tests)

# wick_gpu_test(NAME COMMAND ARG... [SETTINGS VARIABLE=VALUE...] [LABELS LABEL]), on the simulated HIP driver if NAME
# starts with hip. The plug-in is found by name, and the simulated GPU by a setting, so that ./dev bundle can run the
# same on hardware.
function(wick_gpu_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "LABELS" "COMMAND;SETTINGS")
    set(simulated ${WICK_SIMULATED_FROM}/simulated_gpu)
    if(name MATCHES ^hip)
        set(simulated ${WICK_SIMULATED_FROM}/simulated_hip)
    endif()
    add_test(NAME ${name} COMMAND ${test_COMMAND})
    if(test_LABELS STREQUAL hardware)
        list(GET test_COMMAND 0 program)
        add_dependencies(hardware_tests ${program})
    endif()
    # GCC 12's LeakSanitizer can crash on a plug-in's thread-local memory.
    set(settings LD_LIBRARY_PATH=${CMAKE_LIBRARY_OUTPUT_DIRECTORY}:${simulated} WICK_CACHE_PATH=${simulated}/cache
                 ASAN_OPTIONS=intercept_tls_get_addr=0 ${test_SETTINGS})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${settings}" LABELS "${test_LABELS}")
endfunction()

wick_gpu_test(gpu COMMAND gpu_tests cuda device LABELS hardware)
wick_gpu_test(gpu_routines LABELS hardware
              COMMAND routine_tests libwick_cuda.so 20 600000 rows recur $<$<BOOL:${WICK_CUDNN_INCLUDE_DIR}>:convolve>)

# As unlike those as can be: wavefronts of 64, less shared memory, no tensor cores, and threads in the opposite order.
set(unlike WICK_SIM_PROCESSORS=5 WICK_SIM_REVERSE=1)
wick_gpu_test(hip COMMAND gpu_tests hip device SETTINGS ${unlike})
wick_gpu_test(hip_routines COMMAND routine_tests libwick_hip.so 12 300000 rows recur SETTINGS ${unlike})

# The sanitizers have seen all the host's code that these would run.
if(NOT WICK_SANITIZE)
    wick_gpu_test(hip_32 COMMAND gpu_tests hip device SETTINGS WICK_SIM_ARCHITECTURE=gfx1100)
    wick_gpu_test(hip_routines_32 COMMAND routine_tests libwick_hip.so 4 100000 rows SETTINGS WICK_SIM_ARCHITECTURE=gfx1100)
endif()

# These tests choose for themselves which of the simulated libraries can be found. The path's empty entry is on purpose.
wick_gpu_test(gpu_system COMMAND gpu_tests cuda system SETTINGS LD_LIBRARY_PATH=${CMAKE_LIBRARY_OUTPUT_DIRECTORY}:)
wick_gpu_test(hip_system COMMAND gpu_tests hip system SETTINGS LD_LIBRARY_PATH=${CMAKE_LIBRARY_OUTPUT_DIRECTORY}:)

# The vendors' own libraries are not Wick's to sanitize.
if(WICK_SANITIZE)
    return()
endif()
set(inspection WICK_SIM_INSPECT_CUBINS=1 WICK_CACHE_MEGABYTES=0)

find_library(WICK_NVRTC_LIBRARY NAMES libnvrtc.so.13 libnvrtc.so.12 HINTS ${WICK_CUDA_INCLUDE_DIR}/../lib)
if(WICK_NVRTC_LIBRARY)
    cmake_path(GET WICK_NVRTC_LIBRARY PARENT_PATH folder)
    wick_gpu_test(gpu_nvrtc COMMAND gpu_tests cuda compiler SETTINGS VENDOR_COMPILER=${folder} ${inspection})
else()
    wick_skip("the tests with the real NVRTC" "libnvrtc.so was not found")
endif()

find_library(WICK_HIPRTC_LIBRARY NAMES libhiprtc.so.6 HINTS ENV ROCM_PATH PATHS /opt/rocm PATH_SUFFIXES lib)
if(WICK_HIPRTC_LIBRARY)
    cmake_path(GET WICK_HIPRTC_LIBRARY PARENT_PATH folder)
    wick_gpu_test(hip_hiprtc COMMAND gpu_tests hip compiler SETTINGS VENDOR_COMPILER=${folder} ${inspection})
    wick_gpu_test(hip_runtime COMMAND gpu_tests hip runtime SETTINGS WICK_HIP_PATH=${folder})
else()
    wick_skip("the tests with the real hipRTC" "libhiprtc.so.6 was not found")
endif()
