/* What the simulated libraries share. It all lives in the driver: libcuda.so.1 or libamdhip64.so.6. */
#ifndef WICK_SIMULATED_GPU_SIM_H
#define WICK_SIMULATED_GPU_SIM_H

#include <cuda.h>
#include <stdbool.h>

#include "machine.h"
#include "simulated_gpu.h"

/* The version that every driver for CUDA 12 has. */
#undef cuEventElapsedTime
__typeof__(cuEventElapsedTime_v2) cuEventElapsedTime;

enum { SIM_MAX_DEVICES = 64, SIM_MAX_STREAMS = 256, SIM_MAX_THREADS = 1024, SIM_MAX_ARGUMENT_BYTES = 4096 };
enum { SIM_MAX_WARP = 64, SIM_DEFAULT_SHARED = 48 << 10, SIM_MAX_SHARED = 227 << 10 };

/* Returns a status that is not success, which is 0 in all three libraries. */
#define SIM_TRY(call)                                                                                                  \
    do {                                                                                                               \
        int status_ = (int)(call);                                                                                     \
        if (status_)                                                                                                   \
            return status_;                                                                                            \
    } while (0)

/* Counts and logs a call. Returns the status of an injected failure, or 0. */
int sim_call(const char *function, const char *format, ...) __attribute__((format(printf, 2, 3)));
#define SIM_CALL(...) SIM_TRY(sim_call(__func__, __VA_ARGS__))

/* For a call that only releases something, and into which no failure is injected. */
void sim_note(const char *function);

/* A number from the environment, which may end in K, M or G. */
int64_t sim_setting(const char *name, int64_t fallback);

/* Whether kernels are compiled to report each access. */
static inline bool sim_traces_kernels(void) {
    return sim_setting("WICK_SIM_COUNT_BYTES", 0) || sim_setting("WICK_SIM_RACES", 0);
}

struct CUctx_st {
    int device, retains;
    size_t used;
    CUstream stream;        /* the default one */
    CUresult lasting_error; /* a kernel's failure ruins its context, and so does a race */
};

extern struct sim_hardware {
    int devices, warp, architecture, processors, shared_memory;
    bool is_traced, finds_races, is_dry, is_lazy;
    size_t memory;
} sim_hardware;

extern bool sim_is_amd;

/* An AMD device's gcnArchName, and the size of wavefront that a compiler would assume of it. */
const char *sim_amd_target(void);
int sim_amd_usual_warp(void);

/* As in 13000 for CUDA 13.0. */
int sim_driver_version(void);

/* PTX is this, with NVRTC's version in decimal, and then what would otherwise have been the cubin. */
#define SIM_PTX_START "// PTX of "
enum { SIM_PTX_HEADER_BYTES = 16 };

CUresult sim_check_device(CUdevice device);

/* Makes a device's context, if need be, and has it be the calling thread's only one. */
CUresult sim_select(CUdevice device);

/* The calling thread's context, if the driver is up and there is a sound one. */
CUresult sim_current(CUcontext *context);

/* Held while device memory is used or mapped, and so while a kernel runs. */
void sim_lock(void);
void sim_unlock(void);

/* With the lock held: starts the next piece of work of one of a context's streams. All accesses until the lock is
 * released are that work's. */
CUresult sim_begin_work(CUcontext context, CUstream stream);

/* A kernel, a product or a copy within the device. It is called with the lock held, after `sim_begin_work`. */
typedef CUresult (*sim_work)(CUcontext context, const void *details);

/* Does the work now or, if the stream is being captured, adds it to the graph with a copy of its details. */
CUresult sim_submit(CUcontext context, CUstream stream, sim_work work, const void *details, size_t size);

/* Each of these fails, and spoils the capture, if one is in its way. The first two need the lock. The third is for a
 * call that allocates, frees, loads or waits, which a capture's mode allows to no thread, to others, or to all. */
CUresult sim_forbid_in_stream(CUstream stream);
CUresult sim_forbid_in_context(CUcontext context);
CUresult sim_unsafe_call(void);

/* With the lock held: where the bytes at a device address really are, and whose they are. NULL unless one allocation
 * holds them all. */
void *sim_translate(uint64_t address, size_t size, CUcontext *owner);

/* The same for an operand of a library or a copy, which must be aligned and that context's. It counts as accessed. */
void *sim_operand(CUcontext context, const void *address, size_t size, uint64_t alignment, bool is_write);

/* The same, but its bytes do not count as moved. */
void *sim_plain_operand(CUcontext context, const void *address, size_t size, uint64_t alignment, bool is_write);

/* With the lock held: fills a library's workspace with NaNs. False if that is no valid operand. */
bool sim_spoil(CUcontext context, void *workspace, size_t size, uint64_t alignment);

/* With the lock held: counts a launch, and returns whether it is to be carried out. */
bool sim_begin_launch(void);

/* Counts a running kernel's access, if it is to device memory. */
void sim_touch_global(const void *bytes, size_t size, int is_write);

typedef void (*sim_entry)(const void *arguments);

/* With the lock held: runs every thread of the grid. */
CUresult sim_run_grid(sim_entry entry, sim_range static_shared, const void *arguments, sim_index grid, sim_index block,
                      size_t shared);
extern sim_machine sim_the_machine;

/* For the running thread. */
void sim_barrier(void);

/* An access by a traced kernel, to any memory. */
void sim_touch(const void *bytes, size_t size, int is_write);

/* For hazards.c, in which static shared memory comes after the room for the dynamic. A phase ends at each barrier. */
enum { SIM_SHARED_SPACE = 256 << 10 };
void sim_touch_shared(size_t offset, size_t size, bool is_write);
void sim_begin_phase(void);
void sim_note_warp_sync(void);

typedef union sim_offer {
    unsigned long long value;
    uint16_t halves[6][2];
} sim_offer;

/* Waits for the thread's warp, and returns what each lane offered, which lasts until the thread next waits. */
const sim_offer *sim_exchange(sim_offer offer);

/* Checks that a real cubin is for this device and has the kernel, and gives the sizes of that kernel's parameters and
 * static shared memory. */
CUresult sim_inspect_cubin(const void *image, const char *name, size_t *argument_size, size_t *shared_size);
CUresult sim_inspect_code_object(const void *image, size_t size, const char *name, size_t *argument_size,
                                 size_t *shared_size);

#endif
