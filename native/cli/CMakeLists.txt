# The command links none of Wick's libraries, so that it runs when they are missing or broken.
find_path(JANSSON_INCLUDE_DIR jansson.h REQUIRED)
find_library(JANSSON_LIBRARY jansson REQUIRED)
find_program(PATCHELF patchelf REQUIRED)
wick_bundle(wick_json ${JANSSON_LIBRARY} libwick_json.so ON)

set(shared ../diagnostics/json.c ../diagnostics/report_packages.c ../diagnostics/report_system.c ../diagnostics/report_writer.c)
add_library(wick_command_objects OBJECT command.c doctor.c library.c ${shared})
target_link_libraries(wick_command_objects PUBLIC wick_os)
target_compile_definitions(wick_command_objects PRIVATE WICK_VERSION="${PROJECT_VERSION}")
foreach(target wick_objects wick_command_objects)
    target_include_directories(${target} SYSTEM PRIVATE ${JANSSON_INCLUDE_DIR})
endforeach()
set_source_files_properties(../diagnostics/report_system.c TARGET_DIRECTORY wick_objects wick_command_objects
                            PROPERTIES COMPILE_DEFINITIONS WICK_BUILD_TYPE="${CMAKE_BUILD_TYPE}")

add_executable(wick_program main.c)
target_link_libraries(wick_program PRIVATE wick_command_objects)
set_target_properties(wick_program PROPERTIES OUTPUT_NAME wick)

# The same for the .NET tool, which calls it in its own process.
add_library(wick_command MODULE)
target_link_libraries(wick_command PRIVATE wick_command_objects)
set_target_properties(wick_command PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tool)
