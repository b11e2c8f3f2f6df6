# cmake -DBUILD=FOLDER -DOUT=FOLDER -P suites.cmake
# Copies the programs of the CTest suites labelled `hardware` to OUT, and writes OUT/list, which the bundle's `run` reads.
cmake_minimum_required(VERSION 3.25)

# Sets `result` to the JSON array at the given path, as a list.
function(json_list result json)
    set(items "")
    string(JSON count ERROR_VARIABLE absent LENGTH "${json}" ${ARGN})
    set(index 0)
    while(NOT absent AND index LESS count)
        string(JSON item GET "${json}" ${ARGN} ${index})
        list(APPEND items "${item}")
        math(EXPR index "${index} + 1")
    endwhile()
    set(${result} "${items}" PARENT_SCOPE)
endfunction()

execute_process(COMMAND ${CMAKE_CTEST_COMMAND} --test-dir ${BUILD} --label-regex "^hardware$" --show-only=json-v1
    OUTPUT_VARIABLE report COMMAND_ERROR_IS_FATAL ANY)
json_list(tests "${report}" tests)
if(NOT tests)
    message(FATAL_ERROR "No suite in ${BUILD} is labelled `hardware`")
endif()

file(WRITE ${OUT}/list "")
foreach(test IN LISTS tests)
    string(JSON name GET "${test}" name)
    json_list(arguments "${test}" command)
    list(POP_FRONT arguments program)
    file(COPY ${program} DESTINATION ${OUT})
    cmake_path(GET program FILENAME program)

    set(environment "")
    json_list(properties "${test}" properties)
    foreach(property IN LISTS properties)
        string(JSON property_name GET "${property}" name)
        if(property_name STREQUAL "ENVIRONMENT")
            json_list(environment "${property}" value)
        endif()
    endforeach()
    # What names the build folder is there to put the simulated GPU in place of the real one.
    set(settings "")
    foreach(setting IN LISTS environment)
        string(FIND "${setting}" "${BUILD}" position)
        if(position EQUAL -1)
            list(APPEND settings "${setting}")
        endif()
    endforeach()

    set(words ${name} ${settings} ./${program} ${arguments})
    list(TRANSFORM words REPLACE "'" "'\"'\"'")
    list(JOIN words "' '" line)
    file(APPEND ${OUT}/list "'${line}'\n")
endforeach()
