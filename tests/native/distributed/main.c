#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "rank.h"

wick_group group;
int32_t rank, size;
wick_device device;

static void give_up(const char *why) {
    printf("rank %d: %s\n", rank, why);
    exit(1);
}

void check_at(bool holds, const char *claim, int line) {
    if (holds)
        return;
    printf("line %d of ", line);
    give_up(claim);
}

void must(wick_error *error) {
    if (error)
        give_up(wick_error_message(error));
}

void refused(wick_error *error, wick_status code, const char *text) {
    CHECK(error != NULL);
    if (wick_error_code(error) != code || !strstr(wick_error_message(error), text))
        must(error);
    wick_error_free(error);
}

wick_number number(double value) {
    wick_number result;
    must(wick_number_real(value, &result));
    return result;
}

wick_tensor filled(const int64_t *shape, int64_t ndim, double value) {
    return OP(full, shape, ndim, number(value), WICK_FLOAT32, device);
}

wick_tensor gradient(wick_tensor x) {
    wick_tensor result;
    must(wick_grad(x, &result));
    return result;
}

double distance(wick_tensor a, wick_tensor b) {
    double result;
    wick_tensor difference = OP(sub, OP(to, a, WICK_FLOAT64, device, 0), OP(to, b, WICK_FLOAT64, device, 0));
    must(wick_item(OP(amax, OP(abs, difference), NULL, 0, 0), &(wick_dtype){0}, &result, &(int64_t){0}));
    return result;
}

static void *simulated(const char *name) {
    return dlsym(dlopen(device < WICK_HIP ? "libcuda.so.1" : "libamdhip64.so.6", RTLD_NOW | RTLD_NOLOAD), name);
}

int64_t simulated_calls(const char *function) {
    return ((int64_t (*)(const char *))(uintptr_t)simulated("wick_sim_call_count"))(function);
}

void failing_network(void) {
    wick_tensor x = filled(LIST(3), 1);
    must(wick_group_all_reduce(0, group, x, WICK_COMBINE_SUM));
    ((int64_t (*)(const char *, int64_t, int))(uintptr_t)simulated("wick_sim_fail"))("ncclCommGetAsyncError", 1, 2);
    refused(wick_group_all_reduce(0, group, x, WICK_COMBINE_SUM), WICK_ERROR_GROUP, "unhandled system error");
    CHECK(simulated_calls("ncclCommAbort") == 1 && distance(x, filled(LIST(3), size)) == 0);
    must(wick_group_barrier(group));
}

static void on_best_device(void) {
    must(wick_device_best(&device));
}

static void on_own_gpu(void) {
    int32_t local_rank;
    on_best_device();
    must(wick_group_local_rank(group, &local_rank));
    CHECK(device > WICK_CPU && device % WICK_DEVICES_PER_KIND == local_rank && local_rank == rank);
}

static void used_own_gpu_alone(void) {
    CHECK(((uint64_t (*)(void))(uintptr_t)simulated("wick_sim_contexts"))() == 1U << rank);
    CHECK(((int64_t (*)(void))(uintptr_t)simulated("wick_sim_races"))() == 0);
    CHECK(simulated_calls("ncclAllReduce") > 0);
}

static void forking(void) {
    give_up("forked");
}

static void caught(int signal) {
    (void)signal;
}

static void join(void) {
    static const int signals[] = {SIGSEGV, SIGHUP, SIGFPE, SIGILL, SIGBUS, SIGABRT};
    struct sigaction action = {.sa_handler = caught, .sa_flags = SA_RESETHAND};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &action, NULL);
    pthread_atfork(forking, NULL, NULL);
    must(wick_group_join(0, &group));
    must(wick_group_rank(group, &rank));
    must(wick_group_size(group, &size));
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        CHECK(sigaction(signals[i], NULL, &action) == 0 && action.sa_handler == caught);
}

static void hang_before_joining(void) {
    const char *own = getenv("PMI_RANK");
    if (own && strcmp(own, "1") == 0)
        pause();
}

static void leave(void) {
    must(wick_group_leave(group));
    refused(wick_group_barrier(group), WICK_ERROR_GROUP, "has left");
}

int main(int count, char **arguments) {
#define STEP(name)                                                                                                     \
    {                                                                                                                  \
        #name, name                                                                                                    \
    }
    static const struct {
        const char *name;
        void (*take)(void);
    } steps[] = {STEP(join),
                 STEP(leave),
                 STEP(on_best_device),
                 STEP(on_own_gpu),
                 STEP(used_own_gpu_alone),
                 STEP(collectives),
                 STEP(training),
                 STEP(resuming),
                 STEP(two_models),
                 STEP(checkpointing),
                 STEP(overlap),
                 STEP(moving),
                 STEP(freeing),
                 STEP(capturing_collectives),
                 STEP(replicating_after_a_capture),
                 STEP(disagreements),
                 STEP(dying),
                 STEP(hanging),
                 STEP(hanging_last),
                 STEP(leaving_early),
                 STEP(failing_backward),
                 STEP(failing_network),
                 STEP(hang_before_joining)};
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 1; i < count; i++) {
        size_t step = 0;
        for (; strcmp(steps[step].name, arguments[i]) != 0; step++)
            CHECK(step + 1 < sizeof steps / sizeof *steps);
        steps[step].take();
    }
    printf("rank %d of %d is done\n", rank, size);
    return 0;
}
