/* The plug-in under test, and work on it with arrays that live on the host. */
#ifndef WICK_TESTS_GPU_DEVICE_H
#define WICK_TESTS_GPU_DEVICE_H

#include "../../support/full_run.h"
#include "reference.h"

/* The one that the command line names. */
extern const struct vendor {
    const char *name, *plug_in;
    const char *folder, *driver, *compiler; /* of the simulated libraries */
    const char *path_setting, *blas_setting, *visible_devices, *architecture, *compiler_advice;
} *vendor;

bool is_hip(void);

extern const backend *gpu;

/* For any GPU. */
void add_gpu_program_tests(TCase *tests);
void add_gpu_primitive_tests(TCase *tests);
void add_gpu_reduction_tests(TCase *tests);
void add_gpu_matmul_tests(TCase *tests);
void add_gpu_random_tests(TCase *tests);
void add_gpu_routine_tests(TCase *tests);
void add_gpu_batch_tests(TCase *tests);
/* For the simulated one. */
void add_gpu_stream_tests(TCase *tests);
void add_gpu_batch_count_tests(TCase *tests);
void add_gpu_start_tests(TCase *tests);
void add_gpu_cache_tests(TCase *tests);
void add_gpu_library_tests(TCase *tests);
void add_gpu_failure_tests(TCase *tests);
void add_gpu_search_tests(TCase *tests);
void add_gpu_version_tests(TCase *tests);
void add_gpu_hazard_tests(TCase *tests);
/* For the vendor's own compiler and runtime. */
void add_gpu_compiler_tests(TCase *tests);
void add_gpu_runtime_tests(TCase *tests);

/* Sets `gpu`. Also sets `cpu`, on which the CPU's samples and reference stand, to a table whose matmul runs on the GPU
 * and whose loops name the basic primitives that each lane has. */
void open_gpu(void);

/* A copy on device 0 of some of the host's memory. */
typedef struct mirror {
    void *host;
    size_t bytes;
    char *memory, *data;
} mirror;

/* The copy starts `shift` bytes after an aligned address. */
mirror mirror_of(const void *host, size_t bytes, size_t shift);
#define MIRROR(array) mirror_of(array, sizeof(array), 0)
/* Copies it back, and frees it. */
void end_mirror(mirror copy);

/* Runs a program whose arrays are those of the mirrors, and ends the mirrors. Returns what the device reports. */
wick_error *run_mirrored(program work, const mirror *mirrors, int count);

/* A program of up to six of a lane's primitives, from `*next` on, which it advances. It loads the arguments from the
 * rows of `arguments`, and stores each result, as a lane_value, in a row of `results`. */
program primitives_program(lane type, int *next, int64_t length, void *arguments, void *results);

#endif
