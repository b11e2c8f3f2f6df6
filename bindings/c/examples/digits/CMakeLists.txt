cmake_minimum_required(VERSION 3.25)
project(Digits LANGUAGES C)

find_package(Wick 0.1 REQUIRED)

add_executable(digits digits.c)
target_link_libraries(digits PRIVATE Wick::wick)

add_executable(digits_static digits.c)
target_link_libraries(digits_static PRIVATE Wick::wick_static)
