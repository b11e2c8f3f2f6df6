/* A process cannot ptrace itself, and containers often forbid a helper to. So threads are stopped by a signal: SIGURG,
 * which is harmless if it comes late, being ignored by default and expected at any time by Go. */
#include "os/snapshot.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "os/identity.h"
#include "os/processor.h"
#include "os/short_text.h"
#include "os/waiting.h"

enum { PATIENCE_NANOSECONDS = 500000000 };

enum { THREAD_SETTLED, THREAD_ASKED, THREAD_ANSWERING };

static os_thread_state threads[OS_MOST_THREADS];
static atomic_int thread_count;
static atomic_uint resumptions;
static void (*visitor)(int position);
static struct sigaction earlier;

static void read_registers(const mcontext_t *from, os_registers *to) {
#if defined(__x86_64__)
    static const int order[] = {REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP, REG_RSI, REG_RDI,
                                REG_R8,  REG_R9,  REG_R10, REG_R11, REG_R12, REG_R13, REG_R14, REG_R15};
    for (int i = 0; i < OS_GENERAL_REGISTERS; i++)
        to->general[i] = (uint64_t)from->gregs[order[i]];
    to->pc = (uint64_t)from->gregs[REG_RIP];
    to->status = (uint64_t)from->gregs[REG_EFL];
#elif defined(__aarch64__)
    memcpy(to->general, from->regs, sizeof from->regs);
    to->general[OS_STACK_POINTER] = from->sp;
    to->pc = from->pc;
    to->status = from->pstate;
#else
    (void)from;
    (void)to;
#endif
}

static bool advance(os_thread_state *thread, int to) {
    return atomic_compare_exchange_strong(&thread->progress, &(int){THREAD_ASKED}, to);
}

static void answer(int number, siginfo_t *details, void *registers) {
    (void)number;
    (void)details;
    int saved = errno, self = os_thread_id();
    unsigned turn = resumptions;
    for (int i = 1; i < thread_count; i++) {
        if (threads[i].id != self || !advance(&threads[i], THREAD_ANSWERING))
            continue;
        read_registers(&((const ucontext_t *)registers)->uc_mcontext, &threads[i].registers);
        visitor(i);
        threads[i].progress = THREAD_SETTLED;
        while (resumptions == turn)
            os_sleep_ms(1);
        break;
    }
    errno = saved;
}

static void add_thread(int id, int progress) {
    os_thread_state *thread = &threads[thread_count];
    thread->id = id;
    thread->registers = (os_registers){0};
    thread->progress = progress;
    thread_count++;
}

static void list_other_threads(void) {
    static _Alignas(struct dirent64) char entries[4096];
    int folder = open("/proc/self/task", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return;
    for (long size; (size = syscall(SYS_getdents64, folder, entries, sizeof entries)) > 0;)
        for (long at = 0; at < size && thread_count < OS_MOST_THREADS;) {
            const struct dirent64 *entry = (const void *)(entries + at);
            const char *name = entry->d_name;
            int id = (int)text_read_number(&name, 10);
            if (id && id != threads[0].id)
                add_thread(id, THREAD_ASKED);
            at += entry->d_reclen;
        }
    (void)close(folder);
}

/* For a thread that blocks the signal: if it waits in the kernel, that tells its stack pointer and program counter. */
static void ask_kernel(os_thread_state *thread) {
    static short_text path;
    char line[256] = "";
    text_start(&path, "/proc/self/task/");
    text_add_number(&path, (uint64_t)thread->id);
    text_add(&path, "/syscall");
    int file = open(path.bytes, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return;
    (void)!read(file, line, sizeof line - 1);
    (void)close(file);
    for (const char *at = line; (at = strchr(at, 'x'));) {
        at++;
        thread->registers.general[OS_STACK_POINTER] = thread->registers.pc;
        thread->registers.pc = text_read_number(&at, 16);
    }
}

int os_threads_stop(const ucontext_t *own, void (*visit)(int position), const os_thread_state **states) {
    visitor = visit;
    thread_count = 0;
    add_thread(os_thread_id(), THREAD_SETTLED);
    read_registers(&own->uc_mcontext, &threads[0].registers);
    visit(0);
    list_other_threads();

    struct sigaction action = {.sa_sigaction = answer, .sa_flags = SA_SIGINFO | SA_RESTART | SA_ONSTACK};
    sigfillset(&action.sa_mask);
    (void)sigaction(SIGURG, &action, &earlier);
    for (int i = 1; i < thread_count; i++)
        if (syscall(SYS_tgkill, getpid(), threads[i].id, SIGURG) != 0)
            advance(&threads[i], THREAD_SETTLED);
    int64_t deadline = os_spin_clock() + PATIENCE_NANOSECONDS;
    for (int i = 1; i < thread_count; i++)
        while (threads[i].progress != THREAD_SETTLED)
            if (os_spin_clock() > deadline && advance(&threads[i], THREAD_SETTLED))
                ask_kernel(&threads[i]);
            else
                os_sleep_ms(1);
    *states = threads;
    return thread_count;
}

void os_threads_resume(void) {
    (void)sigaction(SIGURG, &earlier, NULL);
    resumptions++;
}
