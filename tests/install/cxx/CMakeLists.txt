# A user's project that has no C compiler enabled. packaging/dev/c.sh builds it outside the checkout.
cmake_minimum_required(VERSION 3.25)
project(User LANGUAGES CXX)

find_package(Wick 1 QUIET)
if(Wick_FOUND)
    message(FATAL_ERROR "Wick ${Wick_VERSION} passed for version 1")
endif()
find_package(Wick REQUIRED)
find_package(Wick 0.1 REQUIRED)

add_executable(shared main.cpp)
target_link_libraries(shared PRIVATE Wick::wick)

add_executable(static main.cpp)
target_link_libraries(static PRIVATE Wick::wick_static)
set_target_properties(static PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
