# libLibTorchSharp.so: the C functions that TorchSharp's managed assembly imports, over Wick's public ABI.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(wick_torchsharp SHARED ${sources})
target_link_libraries(wick_torchsharp PRIVATE wick wick_os m)
# An export that TorchSharp does not import, such as a misspelt one, has no prototype in imports.h.
target_compile_options(wick_torchsharp PRIVATE -Werror=missing-prototypes -fno-plt)
if(NOT WICK_SANITIZE)
    target_link_options(wick_torchsharp PRIVATE LINKER:--no-undefined)
endif()
# A thread's end calls into the library, so it has to stay loaded.
target_link_options(wick_torchsharp PRIVATE LINKER:-z,nodelete)
# It takes the libwick beside it, whatever LD_LIBRARY_PATH says.
target_link_options(wick_torchsharp PRIVATE LINKER:--disable-new-dtags)
add_dependencies(wick_torchsharp wick_forwarder)
set_target_properties(wick_torchsharp PROPERTIES OUTPUT_NAME LibTorchSharp INSTALL_RPATH $ORIGIN
                                                 BUILD_WITH_INSTALL_RPATH ON)
