file(GLOB sources CONFIGURE_DEPENDS *.c routines/*.c)
add_library(wick_cpu SHARED ${sources})
target_link_libraries(wick_cpu PRIVATE wick_os m)
target_link_options(wick_cpu PRIVATE LINKER:-z,nodelete LINKER:-z,defs)
# The path is fixed here, so that none of the folders that the build used ends up in the library.
set_target_properties(wick_cpu PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN")

# The inner loops, once for each vector level.
set(levels baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    list(APPEND levels avx2 avx512)
    # Fetching a line for writing does nothing on the few processors that lack it.
    target_compile_options(wick_cpu PRIVATE -mprfchw)
    set(avx2_options -mavx2 -mfma -mf16c -mprfchw)
    set(avx512_options ${avx2_options} -mavx512f -mavx512vl -mavx512bw -mavx512dq -mprefer-vector-width=512)
endif()
add_library(wick_cpu_loops INTERFACE)
file(GLOB vector_sources CONFIGURE_DEPENDS vector/*.c)
foreach(level ${levels})
    add_library(wick_cpu_${level} OBJECT ${vector_sources})
    target_link_libraries(wick_cpu_${level} PRIVATE wick_internal wick_cpu_loops)
    target_compile_definitions(wick_cpu_${level} PRIVATE LEVEL=${level} LEVEL_${level})
    # Neither errno nor the exception flags are results, and keeping them would keep the loops scalar.
    target_compile_options(wick_cpu_${level} PRIVATE ${${level}_options} -fno-math-errno -fno-trapping-math)
    if(WICK_SANITIZE)
        target_compile_options(wick_cpu_${level} PRIVATE -O1 -DWICK_SANITIZED)
    endif()
    target_link_libraries(wick_cpu PRIVATE wick_cpu_${level})
endforeach()

find_program(PATCHELF patchelf)

# Puts private copies of `libraries` beside the plug-in, as `names`. With `rename`, their symbols are private too.
function(wick_bundle target libraries names rename)
    list(TRANSFORM names PREPEND ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/ OUTPUT_VARIABLE copies)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/bundle/stage.cmake)
    add_custom_command(
        OUTPUT ${copies}
        COMMAND ${CMAKE_COMMAND} "-DLIBRARIES=${libraries}" "-DNAMES=${names}" -DRENAME=${rename}
                -DOUTPUT=${CMAKE_LIBRARY_OUTPUT_DIRECTORY} -DWORK=${CMAKE_CURRENT_BINARY_DIR} -DPATCHELF=${PATCHELF}
                -DNM=${CMAKE_NM} -DSTRIP=${CMAKE_STRIP} -P ${script}
        DEPENDS ${libraries} ${script}
        VERBATIM)
    add_custom_target(${target} DEPENDS ${copies})
    add_dependencies(wick_cpu ${target})
    set_property(GLOBAL APPEND PROPERTY WICK_BUNDLED ${copies})
endfunction()

find_path(SLEEF_INCLUDE_DIR sleef.h)
find_library(SLEEF_LIBRARY sleef)
if(SLEEF_INCLUDE_DIR AND SLEEF_LIBRARY AND PATCHELF AND avx2 IN_LIST levels)
    wick_bundle(wick_sleef ${SLEEF_LIBRARY} libwick_sleef.so OFF)
    target_include_directories(wick_cpu_loops SYSTEM INTERFACE ${SLEEF_INCLUDE_DIR})
    target_compile_definitions(wick_cpu_loops INTERFACE WICK_SLEEF)
    target_link_libraries(wick_cpu PRIVATE ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/libwick_sleef.so)
else()
    wick_skip("SLEEF's vector math" "it needs x86-64, SLEEF and patchelf; libm stands in")
endif()

find_path(ONEDNN_INCLUDE_DIR oneapi/dnnl/dnnl.h)
find_library(ONEDNN_LIBRARY dnnl)
cmake_path(GET ONEDNN_LIBRARY PARENT_PATH folder)
if(ONEDNN_INCLUDE_DIR AND EXISTS ${folder}/libstdc++.so.6 AND EXISTS ${folder}/libgcc_s.so.1 AND PATCHELF)
    wick_bundle(wick_dnnl "${ONEDNN_LIBRARY};${folder}/libstdc++.so.6;${folder}/libgcc_s.so.1"
                "libwick_dnnl.so;libwick_cxx.so;libwick_gcc.so" ON)
    add_library(wick_openmp SHARED bundle/serial_openmp.c)
    target_link_libraries(wick_openmp PRIVATE wick_internal)
    add_dependencies(wick_cpu wick_openmp)
    target_include_directories(wick_cpu SYSTEM PRIVATE ${ONEDNN_INCLUDE_DIR})
    target_compile_definitions(wick_cpu PRIVATE WICK_ONEDNN)
else()
    wick_skip("oneDNN's matrix products" "it needs oneDNN, with its C++ run time beside it, and patchelf")
endif()
