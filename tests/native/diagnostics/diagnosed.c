/* Usage: diagnosed STEP[=TEXT]... Takes the steps in turn, as a host would. If a call fails, prints why and exits
 * with 1.
 */
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <wick/wick.h>

#define STEP(name) __attribute__((noinline)) static void name(const char *text __attribute__((unused)))

enum { COUNT = 1 << 22, BYTES = COUNT * sizeof(float), THREADS = 4 };

static void must(wick_error *error) {
    if (!error)
        return;
    puts(wick_error_message(error));
    wick_error_free(error);
    exit(1);
}

static long number(const char *text) {
    return strtol(text, NULL, 10);
}

static char *map(void) {
    return mmap(NULL, BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

static wick_tensor wrap(char *memory, wick_deleter deleter) {
    wick_tensor x;
    must(wick_wrap(memory, BYTES, (int64_t[]){COUNT}, 1, WICK_FLOAT32, true, deleter, NULL, &x));
    return x;
}

/* The memory stays reserved, so that nothing else comes to lie there. */
static void exp_of_lost_memory(size_t kept, int threads) {
    char *memory = map();
    wick_tensor x = wrap(memory, NULL), y;
    must(wick_set_thread_count(threads));
    mprotect(memory + kept, BYTES - kept, PROT_NONE);
    must(wick_exp(0, x, &y));
}

STEP(crash) {
    exp_of_lost_memory(0, 1);
    puts("survived");
}

/* The caller's own share is good, and takes long enough for the worker to start on the rest. */
STEP(crash_worker) {
    exp_of_lost_memory(BYTES / 4 * 3, 2);
}

static void fault(void *nowhere) {
    *(volatile int *)nowhere = 1;
}

STEP(crash_host) {
    char *memory = map();
    mprotect(memory, BYTES, PROT_NONE);
    fault(memory);
}

STEP(crash_callback) {
    must(wick_release(wrap(map(), fault)));
}

/* Runs out of stack in Wick, whose frames are far larger than this one. */
// NOLINTNEXTLINE(misc-no-recursion)
static int descend(wick_tensor x) {
    volatile char frame[256] = {0};
    wick_tensor y;
    wick_error *error = wick_exp(0, x, &y);
    return error || wick_release(y) ? 0 : descend(x) + frame[0];
}

static void *overflow_stack(void *unused) {
    static float data[1024];
    wick_tensor x;
    must(wick_wrap(data, sizeof data, (int64_t[]){1024}, 1, WICK_FLOAT32, true, NULL, NULL, &x));
    descend(x);
    return unused;
}

STEP(overflow) {
    pthread_t thread;
    pthread_create(&thread, NULL, overflow_stack, NULL);
    pthread_join(thread, NULL);
}

static void abort_in_handler(int signal, siginfo_t *details, void *registers) {
    if (signal == SIGSEGV && details->si_addr && registers)
        (void)!write(STDOUT_FILENO, "handled\n", strlen("handled\n"));
    abort();
}

STEP(handler) {
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = abort_in_handler, .sa_flags = SA_SIGINFO}, NULL);
}

static sem_t started;

static void *wait_forever(void *blocked) {
    pthread_sigmask(SIG_BLOCK, blocked, NULL);
    sem_post(&started);
    while (pause()) {
    }
    return NULL;
}

/* With a text, one that blocks all signals. */
STEP(bystander) {
    sigset_t all;
    pthread_t thread;
    sigfillset(&all);
    sem_init(&started, 0, 0);
    pthread_create(&thread, NULL, wait_forever, text ? &all : NULL);
    sem_wait(&started);
}

STEP(compute) {
    wick_tensor x, y, z, product, shares;
    static float result[128 * 128];
    must(wick_from_data(0, result, sizeof result, (int64_t[]){128, 128}, 2, WICK_FLOAT32, text ? WICK_CUDA : WICK_CPU,
                        &x));
    must(wick_exp(0, x, &y));
    must(wick_tanh(0, y, &z));
    must(wick_read(z, result, sizeof result));
    if (text)
        return;
    must(wick_matmul(0, z, z, &product));
    must(wick_softmax(0, product, 1, WICK_DTYPE_AUTO, &shares));
    wick_tensor all[] = {x, y, z, product, shares};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++)
        must(wick_release(all[i]));
}

static void *call_often(void *count) {
    for (long i = number(count); i > 0; i--)
        must(wick_release(0));
    return NULL;
}

STEP(race) {
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        pthread_create(&threads[i], NULL, call_often, (void *)text);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
}

STEP(fork_and_call) {
    if (fork() == 0) {
        call_often("10");
        _exit(0);
    }
    wait(NULL);
}

STEP(refuse) {
    const char *value;
    wick_error_free(wick_get_setting(text, &value));
}

STEP(limit_files) {
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)number(text), (rlim_t)number(text)});
}

STEP(peak) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%ld\n", usage.ru_maxrss);
}

STEP(die) {
    (void)raise(SIGKILL);
}

STEP(dumps) {
    must(wick_set_minidump_directory(text));
}

STEP(request) {
    must(wick_write_minidump(text));
    puts("went on");
}

STEP(trace) {
    must(wick_set_trace_file(text));
}

int main(int argc, char **argv) {
#define ROW(name)                                                                                                      \
    {                                                                                                                  \
        #name, name                                                                                                    \
    }
    static const struct {
        const char *name;
        void (*take)(const char *text);
    } steps[] = {
        ROW(crash),     ROW(crash_worker), ROW(crash_host), ROW(crash_callback), ROW(overflow), ROW(handler),
        ROW(bystander), ROW(compute),      ROW(race),       ROW(fork_and_call),  ROW(refuse),   ROW(limit_files),
        ROW(peak),      ROW(die),          ROW(dumps),      ROW(request),        ROW(trace)};
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (int i = 1; i < argc; i++) {
        char *text = argv[i];
        const char *name = strsep(&text, "=");
        size_t found = 0;
        while (strcmp(name, steps[found].name) != 0)
            if (++found == sizeof steps / sizeof *steps)
                return 2;
        steps[found].take(text);
    }
    return 0;
}
