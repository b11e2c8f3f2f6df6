cmake_minimum_required(VERSION 3.25)
project(Wick VERSION 0.1.0 LANGUAGES C)

option(WICK_TESTS "Build the tests and the simulated GPU" OFF)
option(WICK_WERROR "Treat warnings as errors" OFF)
option(WICK_REQUIRE_ALL "Fail, rather than skip a part, when a dependency is missing" OFF)
set(WICK_SANITIZE "" CACHE STRING "Sanitizers to build with, as in address,undefined")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${WICK_WERROR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# Contraction stays off so that a result does not depend on where a fusion ends.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
add_compile_definitions(_GNU_SOURCE)
if(WICK_SANITIZE)
    add_compile_options(-fsanitize=${WICK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${WICK_SANITIZE})
endif()

# Reports a part that is left out because something it needs is missing.
function(wick_skip part reason)
    if(WICK_REQUIRE_ALL)
        message(FATAL_ERROR "Cannot build ${part}: ${reason}")
    endif()
    message(NOTICE "Skipping ${part}: ${reason}")
endfunction()

find_package(Threads REQUIRED)

# What code under native/ may include.
add_library(wick_internal INTERFACE)
target_include_directories(wick_internal INTERFACE include native)

add_subdirectory(native/os)
add_subdirectory(native)
add_subdirectory(native/backends/cpu)
add_subdirectory(native/backends/gpu)
add_subdirectory(native/backends/cuda)
add_subdirectory(native/backends/hip)
add_subdirectory(native/torchsharp)
add_subdirectory(native/cli)

if(WICK_TESTS)
    enable_testing()
    find_path(CHECK_INCLUDE_DIR check.h REQUIRED)
    find_library(CHECK_LIBRARY NAMES libcheck.a check_pic check REQUIRED)
    add_library(wick_check INTERFACE)
    target_include_directories(wick_check SYSTEM INTERFACE ${CHECK_INCLUDE_DIR})
    target_link_libraries(wick_check INTERFACE ${CHECK_LIBRARY} Threads::Threads m)
    # These three define what the other suites use.
    file(GLOB suites CONFIGURE_DEPENDS LIST_DIRECTORIES ON RELATIVE ${PROJECT_SOURCE_DIR} tests/native/*)
    list(PREPEND suites tests/simulated_gpu tests/native/routines tests/native/gpu)
    list(REMOVE_DUPLICATES suites)
    foreach(suite IN LISTS suites)
        add_subdirectory(${suite})
    endforeach()
endif()

add_subdirectory(tests/benchmarks)
