#include "distributed/mpi.h"

#include <stdlib.h>

#include "boot/settings.h"
#include "os/library_attempt.h"
#include "os/process.h"

struct mpi_library mpi;

static int count_in(const char *variable) {
    const char *text = setting(variable);
    long count = text ? strtol(text, NULL, 10) : 0;
    return count > 0 && count <= INT32_MAX ? (int)count : 0;
}

wick_error *launched_processes(int *count) {
    *count = count_in("OMPI_COMM_WORLD_SIZE") ? count_in("OMPI_COMM_WORLD_SIZE") : count_in("PMI_SIZE");
    int tasks = count_in("SLURM_STEP_NUM_TASKS");
    if (*count || setting("PMIX_RANK") || setting("PMI_PORT"))
        return NULL;
    *count = 1;
    /* Each of these processes would otherwise train by itself, and seem to do well. */
    if (tasks > 1 || count_in("WORLD_SIZE") > 1)
        return error_new(WICK_ERROR_UNAVAILABLE,
                         "%s says that there are other processes, but no MPI launcher started them; use mpiexec, or "
                         "srun with --mpi=pmi2 or --mpi=pmix",
                         tasks > 1 ? "SLURM_STEP_NUM_TASKS" : "WORLD_SIZE");
    return NULL;
}

typedef struct search {
    const char *const *names;
    void *library;
    os_library_attempt last;
} search;

static bool try_file(search *state, const char *folder, const char *name) {
    if ((state->library = os_library_try(&state->last, folder, name)))
        log_line(LOG_INFO, "using %s", state->last.path);
    return state->library != NULL;
}

static bool try_folder(const char *folder, void *context) {
    search *state = context;
    for (const char *const *name = state->names; *name; name++)
        if (try_file(state, folder, *name))
            return true;
    return false;
}

static bool is_any(const char *path, void *context) {
    (void)path, (void)context;
    return true;
}

static bool try_beside_launcher(const char *programs, void *state) {
    return os_each_folder(programs, "/{mpiexec,mpirun}*", is_any, NULL) &&
           os_each_folder(programs, "/../{lib,lib64,lib/release}", try_folder, state);
}

static wick_error *bind(void *library) {
    bool is_open_mpi = os_library_function(library, "ompi_mpi_comm_world") != NULL;
    const char *lacks = NULL;
#define BIND_FUNCTION(name, parameters)                                                                                \
    if (!(mpi.name = (int(*) parameters)os_library_function(library, "MPI_" #name)))                                   \
        lacks = "MPI_" #name;
#define BIND_HANDLE(name, value)                                                                                       \
    if (!(mpi.the_##name = is_open_mpi ? (mpi_handle)os_library_function(library, "ompi_mpi_" #name) : (value)))       \
        lacks = "ompi_mpi_" #name;
    MPI_FUNCTIONS(BIND_FUNCTION)
    MPI_HANDLES(BIND_HANDLE)
    mpi.in_place = is_open_mpi ? 1 : UINTPTR_MAX;
    mpi.no_status = !is_open_mpi;
    mpi.same_machine = !is_open_mpi;
    return lacks ? error_new(WICK_ERROR_UNAVAILABLE, "the MPI library lacks %s", lacks) : NULL;
}

wick_error *mpi_open(void) {
    static const char *const mpich[] = {"libmpi.so.12", "libmpich.so.12", NULL};
    static const char *const open_mpi[] = {"libmpi.so.40", NULL};
    static const char *const either[] = {"libmpi.so.40", "libmpi.so.12", "libmpich.so.12", NULL};
    search state = {setting("OMPI_COMM_WORLD_SIZE") ? open_mpi
                    : setting("PMIX_RANK")          ? either
                                                    : mpich,
                    .library = NULL};
    const char *chosen = setting("WICK_MPI_LIBRARY");
    if (chosen ? try_file(&state, "", chosen)
               : os_each_ancestor_folder(try_beside_launcher, &state) || try_folder("", &state)) {
        fix_setting("WICK_MPI_LIBRARY");
        return bind(state.library);
    }
    return error_new(WICK_ERROR_UNAVAILABLE,
                     "%s could not be loaded%s; set WICK_MPI_LIBRARY to the launcher's library, of MPICH or Open MPI",
                     chosen ? chosen : state.names[0], state.last.rejection);
}

wick_error *mpi_check(int status, const char *function) {
    if (!status)
        return NULL;
    char text[1024] = "";
    mpi.Error_string(status, text, &(int){0});
    return error_new(WICK_ERROR_GROUP, "%s failed: %s", function, text);
}
