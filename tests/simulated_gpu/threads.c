/* Runs a grid, block by block. A block's threads are coroutines that switch at barriers and shuffles. One that ends
 * without waiting leaves its stack to the next, so a kernel that never waits runs as a plain loop. */
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "sim.h"

/* The odd size keeps the stacks' tops from sharing one set of the cache. */
enum { STACK_BYTES = (128 << 10) + 320 };

typedef enum thread_state { FINISHED, RUNNABLE, AT_BARRIER, AT_SHUFFLE } thread_state;

/* Where __builtin_longjmp resumes. swapcontext would make a system call at every switch. */
typedef void *resume_point[5];

typedef struct coroutine {
    resume_point point;
    bool is_started;
} coroutine;

typedef struct thread {
    thread_state state;
    sim_index index;
    coroutine *coroutine;
    sim_offer offer;
} thread;

static struct {
    sim_entry entry;
    const void *arguments;
    sim_range static_shared;
    unsigned count, unstarted;
    bool is_reversed;
} launch;

static thread threads[SIM_MAX_THREADS], *running;
static coroutine coroutines[SIM_MAX_THREADS], *resumed;
static resume_point scheduler;
static char *stacks, *shared_end;
static sim_offer offers[SIM_MAX_WARP];

__attribute__((noinline)) static void jump(void **to) {
    __builtin_longjmp(to, 1);
}

__attribute__((noinline)) static void transfer(void **from, void **to) {
    if (!__builtin_setjmp(from))
        jump(to);
}

static unsigned in_order(unsigned i, unsigned count) {
    return launch.is_reversed ? count - 1 - i : i;
}

static void select_thread(thread *chosen) {
    running = chosen;
    sim_the_machine.thread = chosen->index;
}

static void run_threads(void) {
    coroutine *self = resumed;
    for (;;) {
        while (launch.unstarted > 0) {
            select_thread(&threads[in_order(launch.count - launch.unstarted--, launch.count)]);
            running->coroutine = self;
            launch.entry(launch.arguments);
            running->state = FINISHED;
        }
        transfer(self->point, scheduler);
    }
}

__attribute__((noinline)) static void start(void) {
    static ucontext_t context;
    (void)getcontext(&context);
    context.uc_stack = (stack_t){.ss_sp = stacks + (resumed - coroutines) * STACK_BYTES, .ss_size = STACK_BYTES};
    makecontext(&context, run_threads, 0);
    resumed->is_started = true;
    (void)setcontext(&context);
}

__attribute__((noinline)) static void resume(coroutine *target) {
    resumed = target;
    if (target->is_started)
        transfer(scheduler, target->point);
    else if (!__builtin_setjmp(scheduler))
        start();
}

static void wait_at(thread_state state) {
    running->state = state;
    transfer(running->coroutine->point, scheduler);
}

void sim_barrier(void) {
    wait_at(AT_BARRIER);
}

const sim_offer *sim_exchange(sim_offer offer) {
    running->offer = offer;
    wait_at(AT_SHUFFLE);
    return offers;
}

void sim_touch(const void *bytes, size_t size, int is_write) {
    uintptr_t in_dynamic = (uintptr_t)bytes - (uintptr_t)(shared_end - SIM_SHARED_SPACE);
    uintptr_t in_static = (uintptr_t)bytes - (uintptr_t)launch.static_shared.start;
    bool is_static = in_static < (uintptr_t)(launch.static_shared.end - launch.static_shared.start);
    if (!is_static && in_dynamic >= SIM_SHARED_SPACE)
        sim_touch_global(bytes, size, is_write);
    else if (sim_hardware.finds_races)
        sim_touch_shared(is_static ? SIM_SHARED_SPACE + in_static : in_dynamic, size, is_write);
}

static bool are_all(thread_state state, unsigned first, unsigned count) {
    for (unsigned i = first; i < first + count; i++)
        if (i >= launch.count || threads[i].state != state)
            return false;
    return true;
}

static void run_on(unsigned first, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        select_thread(&threads[first + in_order(i, count)]);
        running->state = RUNNABLE;
        resume(running->coroutine);
    }
}

/* A warp runs as far ahead of the others as it may, which is what exposes a missing barrier. */
static void run_shuffles(unsigned first, unsigned warp) {
    while (are_all(AT_SHUFFLE, first, warp)) {
        for (unsigned i = 0; i < warp; i++)
            offers[i] = threads[first + i].offer;
        run_on(first, warp);
    }
}

/* False if the threads end up waiting for different things. */
static bool run_block(void) {
    unsigned warp = (unsigned)sim_hardware.warp, warps = launch.count / warp;
    launch.unstarted = launch.count;
    sim_begin_phase();
    for (coroutine *next = coroutines; launch.unstarted > 0; next++)
        resume(next);
    for (;;) {
        for (unsigned i = 0; i < warps; i++)
            run_shuffles(in_order(i, warps) * warp, warp);
        if (!are_all(AT_BARRIER, 0, launch.count))
            return are_all(FINISHED, 0, launch.count);
        sim_begin_phase();
        run_on(0, launch.count);
    }
}

static sim_index index_within(sim_index size, uint64_t place) {
    return (sim_index){(unsigned)(place % size.x), (unsigned)(place / size.x % size.y),
                       (unsigned)(place / size.x / size.y)};
}

/* Shared memory ends at a range that faults. */
static bool map_memory(void) {
    char *memory = mmap(NULL, (size_t)SIM_MAX_THREADS * STACK_BYTES + 2 * SIM_SHARED_SPACE, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED)
        return false;
    shared_end = memory + SIM_SHARED_SPACE;
    stacks = shared_end + SIM_SHARED_SPACE;
    return mprotect(shared_end, SIM_SHARED_SPACE, PROT_NONE) == 0;
}

CUresult sim_run_grid(sim_entry entry, sim_range static_shared, const void *arguments, sim_index grid, sim_index block,
                      size_t shared) {
    if (!stacks && !map_memory())
        return CUDA_ERROR_OUT_OF_MEMORY;
    launch.entry = entry;
    launch.static_shared = static_shared;
    launch.arguments = arguments;
    launch.count = block.x * block.y * block.z;
    launch.is_reversed = sim_setting("WICK_SIM_REVERSE", 0);
    for (unsigned i = 0; i < launch.count; i++)
        threads[i].index = index_within(block, i);
    sim_the_machine.grid_size = grid;
    sim_the_machine.block_size = block;
    sim_the_machine.shared = shared_end - (shared + 15) / 16 * 16;
    sim_the_machine.is_misaligned = sim_the_machine.is_faulty = false;

    uint64_t blocks = (uint64_t)grid.x * grid.y * grid.z;
    for (uint64_t i = 0; i < blocks; i++) {
        sim_the_machine.block = index_within(grid, launch.is_reversed ? blocks - 1 - i : i);
        memset(sim_the_machine.shared, 0xFF, shared);
        memset(static_shared.start, 0xFF, (size_t)(static_shared.end - static_shared.start));
        if (!run_block() || sim_the_machine.is_faulty) {
            for (int j = 0; j < SIM_MAX_THREADS; j++)
                coroutines[j].is_started = false;
            return CUDA_ERROR_LAUNCH_FAILED;
        }
    }
    return sim_the_machine.is_misaligned ? CUDA_ERROR_MISALIGNED_ADDRESS : CUDA_SUCCESS;
}
