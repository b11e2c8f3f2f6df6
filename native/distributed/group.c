/* Joining and leaving. */
#include "distributed/group.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "boot/settings.h"
#include "os/deadline.h"
#include "os/process.h"
#include "os/processor.h"

enum { DEFAULT_TIMEOUT = 1800, LONGEST_TIMEOUT = 1000000000 };

static const object_class group_class = {"group", .destroy = NULL};

group world = {{1, &group_class, 0}, OS_MUTEX_INIT, .size = 1};

/* What the thread that starts MPI finds. */
static struct {
    wick_error *error;
    int was_initialized, rank, size, local_rank, local_size;
} start;

bool require_group(call *c, wick_group handle) {
    return object_arg(c, handle, &group_class) != NULL;
}

wick_error *broken_by(wick_error *error) {
    if (!error || world.failure[0])
        return error;
    (void)snprintf(world.failure, sizeof world.failure, "%s", wick_error_message(error));
    if (world.ring)
        world.gpu->table->rings->abort(world.gpu->index, world.ring);
    world.ring = NULL;
    return error;
}

static void start_mpi(void) {
    mpi_handle neighbours = 0;
    int level;
    (void)((start.error = MPI_CALL(Initialized, &start.was_initialized)) ||
           (!start.was_initialized &&
            (start.error = MPI_CALL(Init_thread, NULL, NULL, MPI_THREAD_SERIALIZED, &level))) ||
           (start.error = MPI_CALL(Comm_dup, mpi.the_comm_world, &world.ranks)) ||
           (start.error = MPI_CALL(Comm_set_errhandler, world.ranks, mpi.the_errors_return)) ||
           (start.error = MPI_CALL(Comm_rank, world.ranks, &start.rank)) ||
           (start.error = MPI_CALL(Comm_size, world.ranks, &start.size)) ||
           (start.error =
                MPI_CALL(Comm_split_type, world.ranks, mpi.same_machine, 0, mpi.the_info_null, &neighbours)) ||
           (start.error = MPI_CALL(Comm_rank, neighbours, &start.local_rank)) ||
           (start.error = MPI_CALL(Comm_size, neighbours, &start.local_size)));
}

/* Other ranks may still be working, and each call of theirs is a disagreement that they are told of. */
static wick_error *leave(void) {
    bool is_settled = false;
    wick_error *error = NULL;
    while (world.size > 1 && !is_settled && !(error = propose("leaving", 0))) {
        error = settle(true, &is_settled);
        if (world.failure[0])
            break;
        wick_error_free(error);
        error = NULL;
    }
    if (is_settled && !start.was_initialized)
        error = mpi_check(mpi.Finalize(), "MPI_Finalize");
    if (is_settled)
        (void)snprintf(world.failure, sizeof world.failure, "this rank has left it");
    return error;
}

/* A process that ends without leaving has the launcher stop the others, which is right after any failure. */
static void leave_at_exit(void) {
    if (!os_try_lock(&world.lock))
        return;
    wick_error *error = world.failure[0] || world.exchanger ? NULL : leave();
    if (error) {
        /* Nobody is left to tell, and the launcher would stop the missing rank and still report success. */
        log_line(LOG_ERROR, "at exit: %s", wick_error_message(error));
        (void)fflush(NULL);
        mpi.Abort(world.ranks, EXIT_FAILURE);
    }
    wick_error_free(error);
    os_unlock(&world.lock);
}

/* MPI's transports install handlers for faults and hang-ups as they load. .NET and Go need their own. */
static wick_error *start_within_timeout(void) {
    os_signal_handlers handlers;
    os_save_handlers(&handlers);
    wick_error *error = mpi_open();
    os_restore_handlers(&handlers);
    if (error)
        return error;
    error = os_run_within(world.timeout, start_mpi)
                ? start.error
                : error_new(WICK_ERROR_GROUP, "the other ranks did not join within %g s", (double)world.timeout / 1000);
    os_restore_handlers(&handlers);
    return broken_by(error);
}

static void join(call *c) {
    int expected;
    const device *host = device_arg(c, WICK_CPU);
    if (!succeeds(c, launched_processes(&expected)) || expected == 1 || !succeeds(c, start_within_timeout()))
        return;
    if (expected && expected != start.size) {
        succeeds(c, broken_by(error_new(WICK_ERROR_UNAVAILABLE,
                                        "the launcher started %d processes, but the MPI library sees %d; set "
                                        "WICK_MPI_LIBRARY to the launcher's own",
                                        expected, start.size)));
        return;
    }
    world.rank = start.rank;
    world.size = start.size;
    own_gpu = world.local_rank = start.local_rank;
    int share = os_usable_processors() / start.local_size;
    if (host->table->threads(0) == os_usable_processors())
        host->table->threads(share > 1 ? share : 1);
    os_on_success(leave_at_exit);
}

static int64_t timeout_arg(call *c, double seconds) {
    const char *text = seconds == 0 ? setting("WICK_GROUP_TIMEOUT") : NULL;
    char *rest = NULL;
    long whole = text ? strtol(text, &rest, 10) : DEFAULT_TIMEOUT;
    if (text && (*rest || whole < 1))
        fail(c, WICK_ERROR_ARGUMENT, "WICK_GROUP_TIMEOUT is \"%s\", but must be a whole number of seconds", text);
    if (!(seconds >= 0))
        fail(c, WICK_ERROR_ARGUMENT, "the time-out must not be negative, but is %g", seconds);
    return failed(c) ? 0 : (int64_t)ceil(fmin(seconds ? seconds : (double)whole, LONGEST_TIMEOUT) * 1000);
}

wick_error *wick_group_join(double timeout, wick_group *result) {
    CALL_BEGIN(c, 0);
    int64_t milliseconds = REQUIRE_POINTER(c, result) ? timeout_arg(c, timeout) : 0;
    os_lock(&world.lock);
    if (REQUIRE(c, !world.failure[0], WICK_ERROR_GROUP, "the group can no longer be used: %s", world.failure)) {
        world.timeout = milliseconds;
        if (!world.is_joined)
            join(c);
        world.is_joined = !failed(c);
    }
    os_unlock(&world.lock);
    return call_return(c, hold(c, retain(&world)), result);
}

wick_error *wick_group_leave(wick_group handle) {
    CALL_BEGIN(c, 0);
    os_lock(&world.lock);
    if (require_group(c, handle) && !world.failure[0])
        succeeds(c, leave());
    os_unlock(&world.lock);
    return call_end(c);
}

#define EXPORT_FACT(name)                                                                                              \
    wick_error *wick_group_##name(wick_group handle, int32_t *result) {                                                \
        CALL_BEGIN(c, 0);                                                                                              \
        if (require_group(c, handle) && REQUIRE_POINTER(c, result))                                                    \
            *result = world.name;                                                                                      \
        return call_end(c);                                                                                            \
    }

EXPORT_FACT(rank)
EXPORT_FACT(size)
EXPORT_FACT(local_rank)
