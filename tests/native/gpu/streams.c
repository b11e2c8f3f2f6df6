/* Queues, events and pinned memory, on a simulator that finds races. Each way to order two uses of memory is also left
 * out once, to show that the simulator would have noticed. */
#include <math.h>
#include <stdlib.h>

#include "simulation.h"

enum { LENGTH = 64, BYTES = LENGTH * sizeof(float), FIRST = STREAM_UNIT, SECOND = 31 * STREAM_UNIT };

static void open_with_races(void) {
    setenv("WICK_SIM_RACES", "1", 1);
    open_simulated_gpu();
}

static float *ones_on(int queue) {
    float ones[LENGTH], *data;
    for (int i = 0; i < LENGTH; i++)
        ones[i] = 1;
    expect_success(gpu->allocate(queue % STREAM_UNIT, BYTES, (void **)&data));
    expect_success(gpu->copy(queue, data, BACKEND_HOST_MEMORY, ones, BYTES));
    return data;
}

static float last_of(int queue, const float *data) {
    float last = 0;
    expect_success(gpu->copy(BACKEND_HOST_MEMORY, &last, queue, data + LENGTH - 1, sizeof last));
    return last;
}

enum {
    BY_NOTHING,
    BY_ORDER,
    BY_EVENT,
    BY_WAITING,
    BY_POLLING,
    BY_WAITING_FOR_EVENT,
    BY_POLLING_EVENT,
    BY_DEVICE,
    WAYS
};

static void separate(int way, int later, int earlier) {
    const accelerator *extras = gpu->extras;
    void *event;
    bool done = false;
    int polls = 0;
    expect_success(extras->event_new(0, &event));
    expect_success(extras->event_record(earlier, event));
    if (way == BY_ORDER)
        expect_success(extras->order(later, earlier));
    if (way == BY_EVENT)
        expect_success(extras->event_order(later, event));
    if (way == BY_DEVICE)
        expect_success(gpu->synchronize(0));
    for (; !done && (way == BY_WAITING || way == BY_POLLING); polls++)
        expect_success(extras->finish(earlier, way == BY_WAITING, &done));
    for (; !done && (way == BY_WAITING_FOR_EVENT || way == BY_POLLING_EVENT); polls++)
        expect_success(extras->event_finish(0, event, way == BY_WAITING_FOR_EVENT, &done));
    ck_assert_int_eq(polls > 1, way == BY_POLLING || way == BY_POLLING_EVENT);
    extras->event_free(0, event);
}

START_TEST(two_queues_race_unless_they_are_ordered) {
    int way = _i / 2, earlier = _i % 2 ? 0 : SECOND;
    open_with_races();
    float *data = ones_on(earlier);
    expect_success(double_on(earlier, data, LENGTH));
    separate(way, FIRST, earlier);
    expect_success(double_on(FIRST, data, LENGTH));
    if (way == BY_NOTHING)
        expect_error(gpu->synchronize(0), WICK_ERROR_BACKEND, "a race");
    else
        ck_assert_float_eq(last_of(FIRST, data), 4);
    ck_assert_int_eq(sim.races() > 0, way == BY_NOTHING);
}
END_TEST

START_TEST(queues_share_no_state_of_their_own) {
    enum { TERMS = 1 << 15 };
    static float terms[TERMS], totals[2];
    for (int i = 0; i < TERMS; i++)
        terms[i] = 1;
    open_with_races();
    mirror input = MIRROR(terms), output = MIRROR(totals);
    keeps_loans = true;
    for (int i = 0; i < 2; i++) {
        program work = {.name = "sum", .ndim = 1, .shape = {TERMS}};
        add_output(&work, (program_array){(float *)output.data + i, WICK_FLOAT32, {0}}, OUTPUT_SUM,
                   add_load(&work, (program_array){input.data, WICK_FLOAT32, {1}}));
        expect_success(gpu->run(i ? FIRST : SECOND, &work));
    }
    expect_success(gpu->synchronize(0));
    end_mirror(output);
    ck_assert(totals[0] == TERMS && totals[1] == TERMS);
}
END_TEST

/* Their inputs arrive, and their results leave, in the same queue with no wait between the work and the result. */
START_TEST(libraries_work_in_the_queue_given) {
    open_with_races();
    keeps_loans = true;
    float result = 0;
    for (int i = 0; i < 3; i++) {
        int queue = i * FIRST + 1;
        expect_success(try_product(queue, false, &result));
        ck_assert_float_eq(result, PRECISE_RESULT);
        expect_success(try_convolution(queue, false, &result));
#ifdef WICK_CUDNN
        ck_assert_float_eq(result, is_hip() ? NO_RESULT : PRECISE_RESULT);
#endif
    }
    ck_assert_uint_eq(sim.contexts(), 1 << 1);
    expect_error(try_doubling(STREAMS_PER_DEVICE * STREAM_UNIT, 5), WICK_ERROR_DEVICE, "no stream 32");
}
END_TEST

START_TEST(a_copy_takes_its_place_in_both_queues) {
    int from = FIRST, to = SECOND + _i;
    open_with_races();
    float *source = ones_on(from), *target = ones_on(to);
    expect_success(double_on(from, source, LENGTH));
    expect_success(double_on(to, target, LENGTH));
    expect_success(double_on(to, target, LENGTH));
    expect_success(gpu->copy(to, target, from, source, BYTES));
    expect_success(double_on(from, source, LENGTH));
    expect_success(double_on(to, target, LENGTH));
    ck_assert_float_eq(last_of(to, target), 4);
    expect_success(double_on(to, target, LENGTH));
    gpu->deallocate(_i, target, BYTES);
    ck_assert_int_eq(sim.races(), 0);
}
END_TEST

START_TEST(pinned_memory_is_in_use_until_its_copy_is_done) {
    open_with_races();
    const accelerator *extras = gpu->extras;
    float *data = ones_on(1), *pinned;
    bool done = false;
    expect_success(extras->allocate_pinned(1, 2 * BYTES, (void **)&pinned));
    pinned[0] = 3;
    expect_success(extras->copy_pinned(FIRST + 1, false, data, pinned, BYTES));
    expect_success(double_on(FIRST + 1, data, LENGTH));
    expect_success(extras->copy_pinned(FIRST + 1, true, pinned + LENGTH, data, BYTES));
    ck_assert(isnan(pinned[LENGTH]));
    expect_success(extras->finish(FIRST + 1, true, &done));
    ck_assert(done && pinned[LENGTH] == 6);

    /* The plain copy is done with it on return. */
    expect_success(gpu->copy(FIRST + 1, data, BACKEND_HOST_MEMORY, pinned, BYTES));
    pinned[0] = 4;
    expect_success(extras->copy_pinned(FIRST + 1, false, data, pinned, BYTES));
    pinned[0] += (float)_i;
    extras->deallocate_pinned(1, pinned, 2 * BYTES);
    ck_assert_int_eq(sim.races(), _i);
    ck_assert_uint_eq(sim.contexts(), 1 << 1);
}
END_TEST

START_TEST(events_keep_time_and_memory_is_counted) {
    open_simulated_gpu();
    const accelerator *extras = gpu->extras;
    void *events[2];
    size_t before = 0, after = 0;
    double interval = -1;
    expect_success(extras->free_memory(0, &before));
    float *data = ones_on(0);
    expect_success(extras->free_memory(0, &after));
    ck_assert_uint_eq(before - after, BYTES);
    for (int i = 0; i < 2; i++) {
        expect_success(double_on(0, data, LENGTH));
        expect_success(extras->event_new(0, &events[i]));
        expect_success(extras->event_record(0, events[i]));
    }
    expect_success(extras->event_finish(0, events[1], true, &(bool){false}));
    expect_success(extras->event_interval(0, events[0], events[1], &interval));
    ck_assert_double_gt(interval, 0);
    for (int i = 0; i < 2; i++)
        extras->event_free(0, events[i]);
}
END_TEST

START_TEST(a_bad_index_is_reported_to_whoever_waited_for_it) {
    open_with_races();
    float *data = ones_on(0), last;
    program work = {.name = "lookup", .ndim = 1, .shape = {1}};
    int size = add_constant(&work, LANE_I64, 3);
    add_output(&work, (program_array){data, WICK_INT64, {1}}, OUTPUT_STORE,
               ADD_PRIMITIVE(&work, OP_BOUND, LANE_I64, size, size, size));
    expect_success(gpu->run(FIRST, &work));
    ck_assert_float_eq(last_of(SECOND, data), 1);
    separate(_i, SECOND, FIRST);
    expect_error(gpu->copy(BACKEND_HOST_MEMORY, &last, SECOND, data, sizeof last), WICK_ERROR_INDEX, "earlier lookup");
    expect_success(gpu->synchronize(0));
}
END_TEST

void add_gpu_stream_tests(TCase *tests) {
    tcase_add_loop_test(tests, two_queues_race_unless_they_are_ordered, 0, 2 * WAYS);
    tcase_add_test(tests, queues_share_no_state_of_their_own);
    tcase_add_test(tests, libraries_work_in_the_queue_given);
    tcase_add_loop_test(tests, a_copy_takes_its_place_in_both_queues, 0, 2);
    tcase_add_loop_test(tests, pinned_memory_is_in_use_until_its_copy_is_done, 0, 2);
    tcase_add_test(tests, events_keep_time_and_memory_is_counted);
    tcase_add_loop_test(tests, a_bad_index_is_reported_to_whoever_waited_for_it, BY_ORDER, BY_EVENT + 1);
}
