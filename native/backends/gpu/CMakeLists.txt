# All that the GPU plug-ins share. Each links a copy of its own.
include(embed.cmake)

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/(calls|compiler)\\.c$")
add_library(wick_gpu OBJECT ${sources})
target_link_libraries(wick_gpu PUBLIC wick_os)

file(GLOB texts CONFIGURE_DEPENDS kernels/*)
foreach(text ${texts} ../attention_dropout.h ../feed_cells.h)
    cmake_path(GET text STEM name)
    wick_embed(wick_gpu gpu_text_${name} ${text})
endforeach()
file(GLOB texts CONFIGURE_DEPENDS ../special/*.h)
foreach(text ${texts})
    cmake_path(GET text STEM name)
    wick_embed(wick_gpu gpu_text_special_${name} ${text})
endforeach()

# Makes the plug-in wick_VENDOR from the sources given and the vendor's folder, whose api.h two files here need.
function(wick_gpu_plug_in vendor)
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    add_library(wick_${vendor} MODULE ${ARGN} ${here}/calls.c ${here}/compiler.c)
    target_compile_definitions(wick_${vendor} PRIVATE GPU_API="backends/${vendor}/api.h")
    target_link_libraries(wick_${vendor} PRIVATE wick_gpu)
    # A run path would take part in the search for the vendor's libraries.
    set_target_properties(wick_${vendor} PROPERTIES SKIP_BUILD_RPATH ON)
    wick_embed(wick_${vendor} ${vendor}_text_dialect dialect.cu)
endfunction()
