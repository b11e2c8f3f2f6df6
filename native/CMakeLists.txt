find_path(FFI_INCLUDE_DIR ffi.h REQUIRED)
find_library(FFI_LIBRARY NAMES libffi_pic.a libffi.a REQUIRED)
find_path(DLPACK_INCLUDE_DIR dlpack/dlpack.h REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS abi/*.c autograd/*.c boot/*.c core/*.c diagnostics/*.c distributed/*.c fusion/*.c io/*.c
                                   ops/*.c)
add_library(wick_objects OBJECT ${sources})
target_link_libraries(wick_objects PUBLIC wick_os m)
target_include_directories(wick_objects SYSTEM PRIVATE ${FFI_INCLUDE_DIR} ${DLPACK_INCLUDE_DIR})
target_compile_definitions(wick_objects PRIVATE WICK_VERSION="${PROJECT_VERSION}")
target_compile_options(wick_objects PRIVATE -fno-semantic-interposition -fno-plt)

find_path(NVTX_INCLUDE_DIR nvtx3/nvToolsExt.h PATH_SUFFIXES targets/x86_64-linux/include targets/sbsa-linux/include)
if(NVTX_INCLUDE_DIR)
    target_include_directories(wick_objects SYSTEM PRIVATE ${NVTX_INCLUDE_DIR})
else()
    wick_skip("NVTX ranges" "nvtx3/nvToolsExt.h was not found")
endif()
target_compile_definitions(wick_objects PRIVATE WICK_HAS_NVTX=$<BOOL:${NVTX_INCLUDE_DIR}>)

set(public_headers $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
file(STRINGS ${PROJECT_SOURCE_DIR}/include/wick/base.h abi_version REGEX "WICK_ABI_VERSION = ")
string(REGEX MATCH "[0-9]+" abi_version "${abi_version}")

add_library(wick SHARED)
target_link_libraries(wick PRIVATE wick_objects ${FFI_LIBRARY})
target_include_directories(wick INTERFACE ${public_headers})
set_target_properties(wick PROPERTIES SOVERSION ${abi_version})
# It stays loaded, because a thread's end calls into it.
target_link_options(wick PRIVATE LINKER:--exclude-libs,ALL LINKER:-z,nodelete LINKER:-Bsymbolic-functions)
if(NOT WICK_SANITIZE)
    target_link_options(wick PRIVATE LINKER:--no-undefined)
endif()

# NuGet cannot hold the link from libwick.so to the soname, and a second copy would have handles and memory of its own.
# This empty library stands in: what is looked up in it is found in the one libwick of the process. An RPATH, unlike a
# RUNPATH, comes before LD_LIBRARY_PATH, which may lead to another version.
file(CONFIGURE OUTPUT embedded/forwarder.c CONTENT "typedef int nothing;\n")
add_library(wick_forwarder SHARED ${CMAKE_CURRENT_BINARY_DIR}/embedded/forwarder.c)
target_link_libraries(wick_forwarder PRIVATE wick)
target_link_options(wick_forwarder PRIVATE LINKER:--no-as-needed LINKER:--disable-new-dtags)
set_target_properties(wick_forwarder PROPERTIES OUTPUT_NAME wick LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/forwarder
                                                INSTALL_RPATH $ORIGIN BUILD_WITH_INSTALL_RPATH ON)

# The static library is one object whose inner names are local: none can clash with the host's, and whichever export a
# program uses brings the load hook along.
set(merged ${CMAKE_CURRENT_BINARY_DIR}/wick.o)
add_custom_command(
    OUTPUT ${merged}
    COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o ${merged} $<TARGET_OBJECTS:wick_objects> $<TARGET_FILE:wick_os> ${FFI_LIBRARY}
    COMMAND ${CMAKE_OBJCOPY} --wildcard "--keep-global-symbol=wick_*" ${merged}
    DEPENDS $<TARGET_OBJECTS:wick_objects> wick_objects wick_os
    COMMAND_EXPAND_LISTS VERBATIM)
add_library(wick_static STATIC ${merged})
target_link_libraries(wick_static INTERFACE -pthread ${CMAKE_DL_LIBS} m)
target_include_directories(wick_static INTERFACE ${public_headers})
set_target_properties(wick_static PROPERTIES OUTPUT_NAME wick LINKER_LANGUAGE C
                                             ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
