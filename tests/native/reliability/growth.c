/* Ten times the graph takes ten times the work and the memory. All of it is counted, and none timed. */
#include "faults.h"
#include "reliability.h"

enum { USUAL_SIZE = 200, WIDTH = 1100 /* too wide to be computed at once */ };

static wick_tensor row(void) {
    static const float elements[WIDTH];
    return variable(OP(from_data, elements, sizeof elements, LIST(WIDTH), WICK_FLOAT32, device));
}

static void a_residual_chain(int64_t size) {
    wick_tensor weight = row(), x = weight;
    for (int64_t i = 0; i < size; i++)
        x = OP(add, x, OP(tanh, OP(mul, x, weight)));
    backward(total(x));
    item(total(gradient(weight)));
}

static void a_sequence_split_and_stacked(int64_t size) {
    static wick_tensor steps[10 * USUAL_SIZE];
    wick_tensor weight = row(), x = OP(mul, OP(expand, weight, LIST(size, WIDTH)), number(2)), state = weight;
    for (int64_t i = 0; i < size; i++)
        steps[i] = state = OP(tanh, OP(add, state, OP(select, x, 0, i)));
    backward(total(OP(stack, steps, size, 0)));
    item(total(gradient(weight)));
}

static void a_buffer_filled_row_by_row(int64_t size) {
    wick_tensor weight = row(), buffer = OP(zeros, LIST(size, WIDTH), WICK_FLOAT32, device), state = weight;
    for (int64_t i = 0; i < size; i++)
        must(wick_copy_inplace(0, OP(select, buffer, 0, i), state = OP(tanh, state)));
    backward(total(buffer));
    item(total(gradient(weight)));
}

static wick_error *pass(void *state, wick_context context, wick_tensor g, wick_tensor *replacement) {
    (void)state;
    return wick_neg(context, g, replacement);
}

static void many_parameters(int64_t size) {
    static wick_tensor parameters[10 * USUAL_SIZE];
    wick_tensor loss = number(0), norm;
    wick_optimizer optimizer;
    for (int64_t i = 0; i < size; i++) {
        loss = OP(add, loss, OP(tanh, parameters[i] = row()));
        must(wick_add_hook(parameters[i], pass, NULL, NULL, &(int64_t){0}));
    }
    must(wick_adamw_new(parameters, size, 0.01, 0.9, 0.999, 1e-8, 0, &optimizer));
    backward(total(loss));
    must(wick_clip_grad_norm(parameters, size, 1, 2, &norm));
    must(wick_optimizer_step(0, kept(optimizer)));
    item(kept(norm));
}

static const char *const counters[] = {
    "programs",   "program_steps", "allocated_bytes.all.allocated", "allocated_bytes.all.peak",
    "heap calls", "heap peak"};
enum { STATISTICS = 4 };

static void measure(void (*build)(int64_t), int64_t size, int64_t *costs) {
    must(wick_device_reset_peaks(device));
    for (int i = 0; i < STATISTICS; i++)
        costs[i] = -statistic(counters[i]);
    heap_use before = read_heap_use();
    build(size);
    forget(0);
    heap_use after = read_heap_use();
    for (int i = 0; i < STATISTICS; i++)
        costs[i] += statistic(counters[i]);
    costs[STATISTICS] = after.calls - before.calls;
    costs[STATISTICS + 1] = after.peak_bytes - before.bytes;
}

START_TEST(costs_grow_with_the_graph) {
    void (*const graphs[])(int64_t) = {a_residual_chain, a_sequence_split_and_stacked, a_buffer_filled_row_by_row,
                                       many_parameters};
    start_dry_run();
    bypass_pool();
    for (size_t graph = 0; graph < LENGTH(graphs); graph++) {
        int64_t usual[LENGTH(counters)], tenfold[LENGTH(counters)];
        measure(graphs[graph], USUAL_SIZE, usual); /* sets up what lasts */
        measure(graphs[graph], USUAL_SIZE, usual);
        measure(graphs[graph], 10L * USUAL_SIZE, tenfold);
        for (size_t i = 0; i < LENGTH(counters); i++) {
            ck_assert_msg(tenfold[i] <= 12 * usual[i], "in graph %zu, %s grew from %lld to %lld", graph, counters[i],
                          (long long)usual[i], (long long)tenfold[i]);
        }
    }
}
END_TEST

Suite *growth_suite(void) {
    return suite_of("growth", (const TTest *[]){costs_grow_with_the_graph, NULL});
}
