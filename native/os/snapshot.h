/* Stopping this process's threads to read their registers. All of it is async-signal-safe. */
#ifndef WICK_OS_SNAPSHOT_H
#define WICK_OS_SNAPSHOT_H

#include <stdatomic.h>
#include <stdint.h>
#include <ucontext.h>

enum { OS_MOST_THREADS = 1024 };

#if defined(__x86_64__)
enum { OS_GENERAL_REGISTERS = 16, OS_STACK_POINTER = 4 };
#else
enum { OS_GENERAL_REGISTERS = 32, OS_STACK_POINTER = 31 };
#endif

/* In the order in which instructions number them. Zero where unknown. */
typedef struct os_registers {
    uint64_t general[OS_GENERAL_REGISTERS], pc, status;
} os_registers;

typedef struct os_thread_state {
    int id;
    atomic_int progress;
    os_registers registers;
} os_thread_state;

/* Stops the other threads, and counts all. The caller's is the first, with the registers `own`. Each that can be
 * reached calls `visit` with its position. For one thread at a time. */
int os_threads_stop(const ucontext_t *own, void (*visit)(int position), const os_thread_state **states);
void os_threads_resume(void);

#endif
