/* MPI, in either of its two ABIs: MPICH's, whose handles are integers, and Open MPI's, whose are addresses. A word
 * holds both, if it is zeroed before MPI writes to it. */
#ifndef WICK_DISTRIBUTED_MPI_H
#define WICK_DISTRIBUTED_MPI_H

#include "core/error.h"

typedef uintptr_t mpi_handle;

enum { MPI_THREAD_SERIALIZED = 2 };

// clang-format off
#define MPI_FUNCTIONS(X) \
    X(Initialized, (int *)) \
    X(Init_thread, (int *, char ***, int, int *)) \
    X(Finalize, (void)) \
    X(Abort, (mpi_handle, int)) \
    X(Error_string, (int, char *, int *)) \
    X(Comm_dup, (mpi_handle, mpi_handle *)) \
    X(Comm_split_type, (mpi_handle, int, int, mpi_handle, mpi_handle *)) \
    X(Comm_set_errhandler, (mpi_handle, mpi_handle)) \
    X(Comm_rank, (mpi_handle, int *)) \
    X(Comm_size, (mpi_handle, int *)) \
    X(Test, (mpi_handle *, int *, uintptr_t)) \
    X(Ibcast, (void *, int, mpi_handle, int, mpi_handle, mpi_handle *)) \
    X(Iallreduce, (uintptr_t, void *, int, mpi_handle, mpi_handle, mpi_handle, mpi_handle *)) \
    X(Iallgather, (const void *, int, mpi_handle, void *, int, mpi_handle, mpi_handle, mpi_handle *)) \
    X(Ireduce_scatter_block, (const void *, void *, int, mpi_handle, mpi_handle, mpi_handle, mpi_handle *))

/* X(name after Open MPI's prefix, MPICH's value) */
#define MPI_HANDLES(X) \
    X(comm_world, 0x44000000) X(info_null, 0x1c000000) X(errors_return, 0x54000001) \
    X(int8_t, 0x4c000137) X(int16_t, 0x4c000238) X(int32_t, 0x4c000439) X(int64_t, 0x4c00083a) \
    X(float, 0x4c00040a) X(double, 0x4c00080b) \
    X(op_max, 0x58000001) X(op_min, 0x58000002) X(op_sum, 0x58000003) X(op_prod, 0x58000004)
// clang-format on

#define MPI_FUNCTION_FIELD(name, parameters) int(*name) parameters;
#define MPI_HANDLE_FIELD(name, value) mpi_handle the_##name;

extern struct mpi_library {
    MPI_FUNCTIONS(MPI_FUNCTION_FIELD)
    MPI_HANDLES(MPI_HANDLE_FIELD)
    uintptr_t in_place, no_status;
    int same_machine;
} mpi;

/* How many processes the launcher says that it has started: 1 without one, and 0 if it does not say. */
wick_error *launched_processes(int *count);

/* Loads the library that goes with the launcher. */
wick_error *mpi_open(void);

wick_error *mpi_check(int status, const char *function);
#define MPI_CALL(function, ...) mpi_check(mpi.function(__VA_ARGS__), "MPI_" #function)

#endif
