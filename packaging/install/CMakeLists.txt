# What `cmake --install` lays out. Nothing in it names the prefix, so it can be moved.
if(NOT CMAKE_INSTALL_LIBDIR)
    set(CMAKE_INSTALL_LIBDIR lib)
endif()
if(NOT CMAKE_INSTALL_DOCDIR)
    set(CMAKE_INSTALL_DOCDIR share/doc/wick)
endif()
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(private_targets "")
foreach(target wick_cpu wick_cuda wick_hip wick_openmp)
    if(TARGET ${target})
        list(APPEND private_targets ${target})
    endif()
endforeach()
get_property(bundled GLOBAL PROPERTY WICK_BUNDLED)

# Builds what is installed, and no more.
add_custom_target(wick_installed)
add_dependencies(wick_installed wick wick_static wick_program ${private_targets})

install(TARGETS wick wick_static EXPORT WickTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS wick_program ${private_targets} LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(PROGRAMS ${bundled} TYPE LIB)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/wick TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME LICENSE.txt)
install(FILES ../nuget/THIRD-PARTY-NOTICES.md TYPE DOC)
install(DIRECTORY ../nuget/licenses TYPE DOC)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Wick)
install(EXPORT WickTargets NAMESPACE Wick:: DESTINATION ${package})
configure_package_config_file(WickConfig.cmake.in WickConfig.cmake INSTALL_DESTINATION ${package}
                              PATH_VARS CMAKE_INSTALL_LIBDIR)
write_basic_package_version_file(WickConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/WickConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/WickConfigVersion.cmake
        DESTINATION ${package})

cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR} OUTPUT_VARIABLE to_headers)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR} OUTPUT_VARIABLE to_prefix)
configure_file(wick.pc.in wick.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/wick.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
