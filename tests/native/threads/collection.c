/* Threads that run out of memory, and have the host collect. */
#include <sched.h>

#include "crowd.h"

enum { FORGETTERS = 4, ROUNDS = 10, BYTES = 2 << 20 };

static _Atomic wick_tensor garbage[FORGETTERS * ROUNDS];

static void collect(void *unused) {
    (void)unused;
    for (size_t i = 0; i < LENGTH(garbage); i++)
        must(wick_release(atomic_exchange(&garbage[i], 0)));
    sched_yield();
}

static void make_and_forget(int own) {
    static const char bytes[BYTES];
    for (int i = 0; i < ROUNDS; i++) {
        wick_tensor x;
        must(wick_from_data(0, bytes, BYTES, LIST(BYTES), WICK_UINT8, device, &x));
        garbage[own * ROUNDS + i] = x;
    }
}

START_TEST(a_thread_gets_the_memory_that_it_has_had_collected) {
    must(wick_set_collector(collect, NULL));
    must(wick_device_set_memory_limit(device, (int64_t)FORGETTERS * BYTES));
    run_crowd(FORGETTERS, make_and_forget);
    collect(NULL);
}
END_TEST

static void finalize(int own) {
    (void)own;
    collect(NULL);
    EXPECT(item(OP(select, stored(1000, 3), 0, 7)) == 3);
}

static void await_a_finalizer(void *unused) {
    (void)unused;
    must(wick_set_collector(collect, NULL));
    run_crowd(1, finalize);
}

START_TEST(a_collection_may_wait_for_a_finalizer_that_allocates) {
    must(wick_set_collector(await_a_finalizer, NULL));
    must(wick_device_set_memory_limit(device, (int64_t)FORGETTERS * BYTES));
    make_and_forget(0);
    collect(NULL);
}
END_TEST

Suite *collection_suite(void) {
    return suite_of("collection", (const TTest *[]){a_thread_gets_the_memory_that_it_has_had_collected,
                                                    a_collection_may_wait_for_a_finalizer_that_allocates, NULL});
}
