#include "os/barrier.h"

#include <linux/membarrier.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "os/waiting.h"

static bool membarrier(int command) {
    return syscall(SYS_membarrier, command, 0, 0) == 0;
}

bool os_fence_all_threads(void) {
    return membarrier(MEMBARRIER_CMD_PRIVATE_EXPEDITED) ||
           (membarrier(MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED) && membarrier(MEMBARRIER_CMD_PRIVATE_EXPEDITED));
}

/* glibc has it from 2.32. */
extern char __libc_single_threaded __attribute__((weak)); // NOLINT(bugprone-reserved-identifier,cert-dcl*)

void os_prepare_fences(void) {
    if (&__libc_single_threaded && __libc_single_threaded)
        membarrier(MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED);
}

void os_outwait_stores(void) {
    os_sleep_ms(20);
}
