/* The workloads that each binding's benchmark repeats, from C. It prints the median batch's nanoseconds an iteration.
 */
#include <stdbool.h>
#include <string.h>

#include <wick/wick.h>

#include "timing.h"

enum { ELEMENTS = 16, BATCH = 64, INPUTS = 64, HIDDEN = 128, CLASSES = 10, PARAMETERS = 4, MOST_BATCHES = 4096 };
static const double LEAST_BATCH_SECONDS = 2e-3;

static wick_tensor a, b, images, labels, parameters[PARAMETERS];
static wick_optimizer optimizer;

static inline void must(wick_error *error) {
    if (error)
        fail(wick_error_message(error));
}

static void prepare_add(void) {
    float values[ELEMENTS];
    for (int i = 0; i < ELEMENTS; i++)
        values[i] = (float)i;
    must(wick_from_data(0, values, sizeof values, (int64_t[]){ELEMENTS}, 1, WICK_FLOAT32, WICK_CPU, &a));
    must(wick_from_data(0, values, sizeof values, (int64_t[]){ELEMENTS}, 1, WICK_FLOAT32, WICK_CPU, &b));
}

static void add(int64_t count) {
    float values[ELEMENTS] = {0};
    for (int64_t i = 0; i < count; i++) {
        wick_tensor sum;
        must(wick_add(0, a, b, &sum));
        must(wick_read(sum, values, sizeof values));
        must(wick_release(sum));
    }
    if (values[ELEMENTS - 1] != 2 * (ELEMENTS - 1))
        fail("the sum is wrong");
}

static void make_layer(int64_t inputs, int64_t outputs, wick_tensor weight_and_bias[2]) {
    const int64_t shape[] = {outputs, inputs};
    for (int i = 0; i < 2; i++)
        must(wick_parameter_uniform(0, shape, 2 - i, inputs, WICK_FLOAT32, WICK_CPU, 0, &weight_and_bias[i]));
}

static void prepare_step(void) {
    int64_t classes[BATCH];
    for (int i = 0; i < BATCH; i++)
        classes[i] = i % CLASSES;
    must(wick_manual_seed(1));
    must(wick_zeros(0, (int64_t[]){BATCH, INPUTS}, 2, WICK_FLOAT32, WICK_CPU, &images));
    must(wick_normal_inplace(0, images, 0, 1, 0));
    must(wick_from_data(0, classes, sizeof classes, (int64_t[]){BATCH}, 1, WICK_INT64, WICK_CPU, &labels));
    make_layer(INPUTS, HIDDEN, parameters);
    make_layer(HIDDEN, CLASSES, parameters + 2);
    must(wick_adamw_new(parameters, PARAMETERS, 1e-3, 0.9, 0.999, 1e-8, 1e-2, &optimizer));
}

static void step(int64_t count) {
    float loss = -1;
    for (int64_t i = 0; i < count; i++) {
        wick_tensor made[4];
        must(wick_linear(0, images, parameters[0], parameters[1], &made[0]));
        must(wick_relu(0, made[0], &made[1]));
        must(wick_linear(0, made[1], parameters[2], parameters[3], &made[2]));
        must(wick_cross_entropy(0, made[2], labels, 0, WICK_REDUCTION_MEAN, -100, 0, &made[3]));
        must(wick_optimizer_zero_grad(optimizer));
        must(wick_backward(0, &made[3], NULL, 1, NULL, 0, 0));
        must(wick_optimizer_step(0, optimizer));
        must(wick_read(made[3], &loss, sizeof loss));
        for (int k = 0; k < 4; k++)
            must(wick_release(made[k]));
    }
    if (!(loss >= 0 && loss < CLASSES))
        fail("the loss is wrong");
}

static double time_batch(void (*workload)(int64_t), int64_t size) {
    double start = seconds_now();
    workload(size);
    return seconds_now() - start;
}

static double nanoseconds_each(void (*workload)(int64_t), double seconds) {
    static double times[MOST_BATCHES];
    int64_t size = 1;
    for (double warm = seconds_now() + seconds / 4; seconds_now() < warm;)
        if (time_batch(workload, size) < LEAST_BATCH_SECONDS + seconds / MOST_BATCHES)
            size *= 2;
    size_t count = 0;
    for (double end = seconds_now() + seconds; !count || (count < MOST_BATCHES && seconds_now() < end);)
        times[count++] = time_batch(workload, size);
    qsort(times, count, sizeof *times, compare_reals);
    return times[count / 2] * 1e9 / (double)size;
}

int main(int argc, char **argv) {
    char *rest = NULL;
    double seconds = argc == 3 ? strtod(argv[2], &rest) : -1;
    if (!rest || *rest || !(seconds >= 0) || (strcmp(argv[1], "add") != 0 && strcmp(argv[1], "step") != 0))
        fail("Usage: bench_binding_c add|step SECONDS");
    bool is_add = strcmp(argv[1], "add") == 0;
    (is_add ? prepare_add : prepare_step)();
    printf("%.1f\n", nanoseconds_each(is_add ? add : step, seconds));
    return 0;
}
