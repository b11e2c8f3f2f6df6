# Python starts `rank` under the real launchers of MPICH and Open MPI.
find_program(WICK_MPICH mpiexec.hydra HINTS ENV WICK_MPICH_PATH PATH_SUFFIXES bin)
find_program(WICK_OPEN_MPI prterun HINTS ENV WICK_OPEN_MPI_PATH PATH_SUFFIXES bin)
find_program(WICK_PYTHON python3)
if(NOT WICK_MPICH OR NOT WICK_OPEN_MPI OR NOT WICK_PYTHON OR NOT TARGET wick_simulated_gpu)
    wick_skip("the tests of groups" "they need MPICH, Open MPI, Python and the simulated GPU")
    return()
endif()
cmake_path(REPLACE_FILENAME WICK_OPEN_MPI mpiexec OUTPUT_VARIABLE open_mpi)

add_executable(rank main.c collectives.c failures.c replays.c training.c)
target_link_libraries(rank PRIVATE wick Threads::Threads m ${CMAKE_DL_LIBS})
add_dependencies(rank wick_cpu wick_cuda wick_hip wick_simulated_gpu)

# MPI's own memory is not Wick's to account for.
wick_gpu_test(groups COMMAND ${WICK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_groups.py
              SETTINGS BUILD=${PROJECT_BINARY_DIR} PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/../diagnostics MPICH=${WICK_MPICH}
                       OPEN_MPI=${open_mpi} SIMULATED=${WICK_SIMULATED_FROM} LSAN_OPTIONS=detect_leaks=0
                       ASAN_OPTIONS=intercept_tls_get_addr=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/asan.supp')
set_tests_properties(groups PROPERTIES PROCESSORS 2)
