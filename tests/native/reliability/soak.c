/* Training for long, on shapes that keep changing. The simulated GPU checks each launch but skips its arithmetic. */
#include <unistd.h>

#include "../../simulated_gpu/simulated_gpu.h"
#include "faults.h"
#include "model.h"

enum { ROUNDS = 4, STEPS_PER_CHECKPOINT = 100 };

typedef struct gauge {
    const char *name;
    int64_t reading, slack;
} gauge;

__attribute__((unused)) static int64_t resident_bytes(void) {
    char line[128] = "", *rest;
    FILE *file = fopen("/proc/self/statm", "re");
    ck_assert(file && fgets(line, sizeof line, file) && fclose(file) == 0);
    (void)strtoll(line, &rest, 10);
    return strtoll(rest, NULL, 10) * sysconf(_SC_PAGESIZE);
}

/* `average` is updated in place and never read, as a host's running statistics may be. */
static void take_step(model *self, wick_tensor average, int64_t step) {
    self->batch = 1 + lrand48() % 16;
    self->side = 2 + lrand48() % 7;
    for (stage next = 0; next < (step % STEPS_PER_CHECKPOINT ? STAGE_SAVE : STAGES); next++)
        must(run_stage(self, next));
    /* These shapes, and these numbers, hardly ever come again. */
    int64_t rows = 2 + lrand48() % 200, columns = 2 + lrand48() % 200;
    wick_tensor x = OP(full, LIST(rows, 2), number(drand48()), WICK_FLOAT32, device), result;
    x = OP(matmul, x, OP(full, LIST(2, columns), number(1 / (double)(rows * columns)), WICK_FLOAT32, device));
    must(wick_mul_inplace(0, average, number(drand48())));
    must(wick_add_inplace(0, average, total(x)));
    wick_error_free(wick_add(0, x, average, &result));
    forget(0);
}

START_TEST(memory_and_caches_stay_bounded) {
    start_dry_run();
    /* The first round must fill a GPU's cache of plans. */
    int64_t steps = is_full_run() ? 1000000 : device == WICK_CPU ? 2000 : 8000;
    model self = model_new();
    wick_tensor average;
    must(wick_zeros(0, LIST(2000), WICK_FLOAT32, device, &average));
    int64_t first[8];
    for (int round = 0; round < ROUNDS; round++) {
        for (int64_t step = 0; step < steps / ROUNDS; step++)
            take_step(&self, average, step);
        int descriptor = dup(STDERR_FILENO);
        const gauge gauges[] = {
            {"the heap", read_heap_use().peak_bytes, 64 << 10},
#ifndef __SANITIZE_ADDRESS__ /* which holds freed memory back */
            {"resident memory", resident_bytes(), 4 << 20},
#endif
            {"reserved memory", statistic("reserved_bytes.all.peak"), 2 << 20},
            {"kernels", device == WICK_CPU ? 0 : SIMULATED(wick_sim_call_count)("cuModuleLoadData"), 2},
            {"handles", wick_live_handles(), 0},
            {"descriptors", descriptor, 0}};
        close(descriptor);
        for (size_t i = 0; i < LENGTH(gauges); i++) {
            first[i] = round ? first[i] : gauges[i].reading;
            ck_assert_msg(gauges[i].reading <= first[i] + gauges[i].slack, "%s grew from %lld to %lld", gauges[i].name,
                          (long long)first[i], (long long)gauges[i].reading);
        }
    }
    if (device == WICK_CPU)
        ck_assert(isfinite(take_snapshot(&self).parameters[FILTERS].weights[0]) && item(total(average)) > 0);
    kept(average);
    model_free(&self);
}
END_TEST

Suite *soak_suite(void) {
    return suite_of("soak", (const TTest *[]){memory_and_caches_stay_bounded, NULL});
}
