# Stand-ins for NVIDIA's and AMD's libraries, used by putting BUILD/simulated_gpu or BUILD/simulated_hip on
# LD_LIBRARY_PATH. See docs/gpu.md. AMD's are a layer over the same machine, which is written in CUDA's terms.
if(NOT TARGET wick_cuda)
    return()
endif()

# Like the real ones, they are never instrumented: any process can load them, and no sanitizer need follow their
# switches between stacks.
add_compile_options(-fno-sanitize=all)
add_link_options(-fno-sanitize=all)
set(CMAKE_C_VISIBILITY_PRESET default)
include_directories(.)
link_libraries(wick_internal wick_cuda_headers Threads::Threads m ${CMAKE_DL_LIBS})

add_library(wick_simulated_machine OBJECT calls.c devices.c memory.c copies.c streams.c races.c hazards.c modules.c cubin.c
                                          code_object.c threads.c warps.c graphs.c)
add_library(wick_simulated_product OBJECT product.c)
add_library(wick_simulated_compiler OBJECT nvrtc.c host_compiler.c)
target_compile_definitions(wick_simulated_compiler PRIVATE HOST_COMPILER="${CMAKE_C_COMPILER}")
wick_embed(wick_simulated_compiler sim_text_machine machine.h)
wick_embed(wick_simulated_compiler sim_text_builtins builtins.cu)

add_custom_target(wick_simulated_gpu)

# wick_simulated_library(NAME VERSION PART SOURCE...) makes a library in `folder`, beside its `driver`. PART is one of
# the object libraries above, or "".
function(wick_simulated_library name version part)
    add_library(wick_simulated_${name} SHARED ${ARGN})
    set_target_properties(wick_simulated_${name} PROPERTIES
        OUTPUT_NAME ${name}
        SUFFIX .so.${version}
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder}
        BUILD_RPATH_USE_ORIGIN ON)
    if(part)
        target_link_libraries(wick_simulated_${name} PRIVATE wick_simulated_${part})
    endif()
    if(NOT name STREQUAL driver)
        target_link_libraries(wick_simulated_${name} PRIVATE wick_simulated_${driver})
    endif()
    add_dependencies(wick_simulated_gpu wick_simulated_${name})
endfunction()

set(folder simulated_gpu)
set(driver cuda)
wick_simulated_library(cuda 1 machine)
wick_simulated_library(nvrtc 13 compiler)
wick_simulated_library(cublasLt 13 product cublaslt.c)
wick_simulated_library(nccl 2 "" nccl.c)
if(WICK_CUDNN_INCLUDE_DIR)
    wick_simulated_library(cudnn_graph 9 "" cudnn.c cudnn_descriptors.c cudnn_convolution.c)
    foreach(part engines_precompiled engines_runtime_compiled heuristic)
        wick_simulated_library(cudnn_${part} 9 "" cudnn_part.c)
    endforeach()
endif()

set(folder simulated_hip)
set(driver amdhip64)
wick_simulated_library(amdhip64 6 machine hip/runtime.c)
wick_simulated_library(hiprtc 6 compiler hip/hiprtc.c)
wick_simulated_library(hipblas 2 product hip/hipblas.c)
wick_simulated_library(rccl 1 "" nccl.c)
