#include "faults.h"

#include <dlfcn.h>
#include <errno.h>
#include <execinfo.h>
#include <malloc.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "../../simulated_gpu/simulated_gpu.h"
#include "reliability.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,misc-use-internal-linkage): the linker's names
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define REAL(name) __interceptor_##name
#else
#define REAL(name) __libc_##name
#endif

/* The heap is in use before a sanitizer has started. */
#define EARLY __attribute__((no_sanitize("address", "thread", "undefined")))
#define INTERPOSED __attribute__((visibility("default"))) EARLY

enum { UNKNOWN_TO_THE_DRIVER = 999 };

static _Thread_local struct {
    fault_kind kind;
    int64_t countdown; /* 0 if no fault is planned */
    bool has_come;
} fault;

static bool is_pool_bypassed, has_started;
static _Atomic int64_t blocks, bytes, peak_bytes, calls;

__attribute__((constructor(101))) static void start(void) {
    has_started = true;
}

/* dlerror, which leaks if it has no memory, counts as the dynamic loader's. */
static bool is_in(const void *address, const char *library) {
    Dl_info place;
    return dladdr(address, &place) && strstr(place.dli_fname, library) &&
           !(place.dli_sname && strcmp(place.dli_sname, "dlerror") == 0);
}

static bool is_in_this_program(const void *address) {
    extern const char __executable_start[], etext[];
    return (uintptr_t)address >= (uintptr_t)__executable_start && (uintptr_t)address < (uintptr_t)etext;
}

/* The simulated libraries do not expect to fail, and the dynamic loader may end the process. */
static bool is_for_wick(const void *caller) {
    if (is_in_this_program(caller))
        return true;
    void *frames[24];
    int count = backtrace(frames, LENGTH(frames)), at = 0;
    while (at < count && frames[at] != caller)
        at++;
    while (at < count && (is_in(frames[at], "/libc.so") || is_in(frames[at], "/libasan.so")))
        at++;
    return at < count && (is_in_this_program(frames[at]) || is_in(frames[at], "/libwick_"));
}

#define HEAP_FAILS() strikes(FAULT_HEAP, __builtin_return_address(0))

EARLY static bool strikes(fault_kind kind, const void *caller) {
    bool lasts = fault.kind == FAULT_ALL_HEAP;
    if (!fault.countdown || kind != (lasts ? FAULT_HEAP : fault.kind))
        return false;
    if (--fault.countdown)
        return false;
    bool is_due = kind != FAULT_HEAP || is_for_wick(caller);
    fault.countdown = lasts || !is_due;
    fault.has_come |= is_due;
    if (is_due)
        errno = ENOMEM;
    return is_due;
}

EARLY static void *counted_in(void *memory) {
    if (memory && has_started) {
        int64_t now = bytes += (int64_t)malloc_usable_size(memory);
        if (now > peak_bytes)
            peak_bytes = now;
        blocks++;
        calls++;
    }
    return memory;
}

void *REAL(malloc)(size_t size);
void *REAL(calloc)(size_t count, size_t size);
void *REAL(realloc)(void *memory, size_t size);
void *REAL(memalign)(size_t alignment, size_t size);
void REAL(free)(void *memory);

INTERPOSED void *malloc(size_t size) {
    return HEAP_FAILS() ? NULL : counted_in(REAL(malloc)(size));
}

INTERPOSED void *calloc(size_t count, size_t size) {
    return HEAP_FAILS() ? NULL : counted_in(REAL(calloc)(count, size));
}

INTERPOSED void *aligned_alloc(size_t alignment, size_t size) {
    return HEAP_FAILS() ? NULL : counted_in(REAL(memalign)(alignment, size));
}

INTERPOSED void *realloc(void *memory, size_t size) {
    if (HEAP_FAILS())
        return NULL;
    int64_t before = memory && has_started ? (int64_t)malloc_usable_size(memory) : 0;
    void *moved = REAL(realloc)(memory, size);
    if (before && (moved || !size)) {
        bytes -= before;
        blocks--;
    }
    return counted_in(moved);
}

INTERPOSED void free(void *memory) {
    if (memory && has_started) {
        bytes -= (int64_t)malloc_usable_size(memory);
        blocks--;
    }
    REAL(free)(memory);
}

INTERPOSED void *mmap(void *address, size_t size, int protection, int flags, int file, off_t offset) {
    return HEAP_FAILS() ? MAP_FAILED : (void *)syscall(SYS_mmap, address, size, protection, flags, file, offset);
}

/* LeakSanitizer knows the dynamic loader's memory by the caller of its malloc, which is now this file. */
INTERPOSED const char *__lsan_default_suppressions(void) {
    return "leak:ld-linux";
}

INTERPOSED const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}

void *__real_pool_take_new(size_t size);
wick_error *__real_block_new(void *allocator, size_t size, int stream, void **block, void **data);
wick_handle __real_handle_adopt(void *object);
wick_handle __real_handle_new(void *object);
wick_error *error_new(wick_status code, const char *format, ...);
bool handle_close(wick_handle handle);

/* A thread whose pool has never taken memory keeps none either. */
void *__wrap_pool_take_new(size_t size) {
    return is_pool_bypassed ? malloc(size) : __real_pool_take_new(size);
}

wick_error *__wrap_block_new(void *allocator, size_t size, int stream, void **block, void **data) {
    *block = *data = NULL;
    return strikes(FAULT_BLOCK, NULL) ? error_new(WICK_ERROR_MEMORY, "out of memory")
                                      : __real_block_new(allocator, size, stream, block, data);
}

static wick_handle unless_struck(wick_handle handle) {
    return strikes(FAULT_HANDLE, NULL) && handle_close(handle) ? 0 : handle;
}

wick_handle __wrap_handle_adopt(void *object) {
    return unless_struck(__real_handle_adopt(object));
}

wick_handle __wrap_handle_new(void *object) {
    return unless_struck(__real_handle_new(object));
}

/* Thousands of saves need not wait for the disk. */
int __wrap_fsync(int file) {
    (void)file;
    return 0;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,misc-use-internal-linkage)

void bypass_pool(void) {
    is_pool_bypassed = true;
}

void plan_fault(fault_kind kind, int64_t nth) {
    void *frame;
    (void)backtrace(&frame, 1); /* its first call loads a library */
    if (kind == FAULT_DRIVER)
        SIMULATED(wick_sim_fail)("*", nth, UNKNOWN_TO_THE_DRIVER);
    fault.kind = kind;
    fault.has_come = false;
    fault.countdown = nth;
}

bool end_fault(void) {
    fault.countdown = 0;
    return fault.kind == FAULT_DRIVER ? SIMULATED(wick_sim_fail)("*", 0, 0) == 0 : fault.has_come;
}

void expect_fault(wick_error *error) {
    static const wick_status codes[] = {WICK_ERROR_MEMORY, WICK_ERROR_MEMORY, WICK_ERROR_MEMORY, WICK_ERROR_LIMIT,
                                        WICK_ERROR_BACKEND};
    if (wick_error_code(error) != codes[fault.kind])
        ck_abort_msg("fault %d gave the code %d: %s", fault.kind, wick_error_code(error), wick_error_message(error));
    wick_error_free(error);
}

heap_use read_heap_use(void) {
    return (heap_use){blocks, bytes, atomic_exchange(&peak_bytes, bytes), calls};
}
