/* One thread does without atomic instructions, and others come and go. */
#include "solo.h"

#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/object.h"

enum { SIZE = 8, VISITS = 40, CALLS_A_VISIT = 300, ENOUGH_CALLS = 1 << 15 };

static float elements[SIZE] = {1, 2, 3, 4, 5, 6, 7, 8};
static wick_tensor shared;
static atomic_int deletions, mistakes, solos;
static atomic_bool is_over;

void become_soloist(void) {
    for (int i = 0; i < ENOUGH_CALLS && !as_soloist(); i++)
        must(wick_release(0));
    ck_assert(as_soloist() || !os_fence_all_threads());
}

static void count_deletion(void *unused) {
    (void)unused;
    deletions++;
}

static void wrap_shared(wick_deleter deleter) {
    must(wick_wrap(elements, sizeof elements, LIST(SIZE), WICK_FLOAT32, false, deleter, NULL, &shared));
}

static void use_shared(void) {
    wick_tensor again, sum;
    float read[SIZE];
    must(wick_retain(shared, &again));
    must(wick_add(0, again, shared, &sum));
    must(wick_release(again));
    must(wick_read(sum, read, sizeof read));
    must(wick_release(sum));
    mistakes += read[SIZE - 1] != 2 * SIZE;
}

static void *visit(void *unused) {
    for (int i = 0; i < CALLS_A_VISIT; i++)
        use_shared();
    return unused;
}

/* Runs `visitor` on a new thread in each of many solos of this one, which meanwhile repeats `work`. */
static void interrupt_solos(void *(*visitor)(void *), void (*work)(void), void *state) {
    for (int i = 0; i < VISITS; i++) {
        pthread_t thread;
        become_soloist();
        ck_assert_int_eq(pthread_create(&thread, NULL, visitor, state), 0);
        while (pthread_tryjoin_np(thread, NULL) != 0)
            work();
    }
}

START_TEST(visitors_lose_no_reference) {
    int64_t handles = wick_live_handles();
    wrap_shared(count_deletion);
    interrupt_solos(visit, use_shared, NULL);
    ck_assert_int_eq(deletions, 0);
    must(wick_release(shared));
    ck_assert_int_eq(deletions, 1);
    ck_assert_int_eq(mistakes, 0);
    ck_assert_int_eq(wick_live_handles(), handles);
}
END_TEST

static object counted;

static void count_up_and_down(void) {
    for (int i = 0; i < CALLS_A_VISIT; i++)
        release(retain(&counted));
}

static void *count_up(void *unused) {
    for (int i = 0; i < CALLS_A_VISIT; i++)
        retain(&counted);
    return unused;
}

START_TEST(references_may_change_outside_any_call) {
    object_init(&counted, NULL);
    interrupt_solos(count_up, count_up_and_down, NULL);
    ck_assert_int_eq(reference_count(&counted), 1 + VISITS * CALLS_A_VISIT);
}
END_TEST

static void run_thread(void *(*work)(void *)) {
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, work, NULL), 0);
    pthread_join(thread, NULL);
}

static void *call_often(void *unused) {
    for (int i = 0; i < ENOUGH_CALLS; i++) {
        must(wick_release(0));
        solos += as_soloist() != NULL;
    }
    is_over = true;
    return unused;
}

static void wait_for_a_thread(void *unused) {
    (void)unused;
    run_thread(call_often);
}

START_TEST(a_soloist_in_a_callback_keeps_nobody_out_and_lets_nobody_solo) {
    wrap_shared(wait_for_a_thread);
    become_soloist();
    must(wick_release(shared));
    ck_assert(is_over);
    ck_assert_int_eq(solos, 0);
}
END_TEST

static void *solo_and_end(void *unused) {
    become_soloist();
    use_shared();
    return unused;
}

START_TEST(a_soloist_may_end_or_fork) {
    wrap_shared(NULL);
    run_thread(solo_and_end);
    run_thread(visit);
    solo_and_end(NULL);
    pid_t child = fork();
    if (!child) {
        run_thread(visit);
        solo_and_end(NULL);
        run_thread(visit);
        _exit(mistakes);
    }
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert_int_eq(status | mistakes, 0);
    must(wick_release(shared));
}
END_TEST

static void *take_over(void *unused) {
    for (int i = 0; i < CALLS_A_VISIT; i++)
        must(wick_release(0));
    solos += as_soloist() != NULL;
    return unused;
}

START_TEST(a_solo_soon_follows_work_to_another_thread) {
    become_soloist();
    int expected = as_soloist() != NULL;
    usleep(30000);
    run_thread(take_over);
    ck_assert_int_eq(solos, expected);
}
END_TEST

START_TEST(a_soloist_has_every_check) {
    wick_tensor x = noise(LIST(SIZE)), stale, result;
    wick_context context;
    float read[SIZE + 1];
    must(wick_context_new(&context));
    become_soloist();
    must(wick_add(context, x, x, &stale));
    must(wick_release(stale));
    OP(add, x, x); /* takes the slot */
    EXPECT_ERROR(wick_add(0, x, stale, &result), WICK_ERROR_HANDLE, "not a live");
    EXPECT_ERROR(wick_release(stale), WICK_ERROR_HANDLE, "not a live");
    EXPECT_ERROR(wick_release(x + ((wick_handle)1 << 62)), WICK_ERROR_HANDLE, "not a live");
    EXPECT_ERROR(wick_add(0, x, context, &result), WICK_ERROR_HANDLE, "context");
    EXPECT_ERROR(wick_add(x, x, x, &result), WICK_ERROR_HANDLE, "expected a context");
    EXPECT_ERROR(wick_add(0, x, noise(LIST(SIZE + 1)), &result), WICK_ERROR_SHAPE, "broadcast");
    EXPECT_ERROR(wick_add(0, x, x, NULL), WICK_ERROR_ARGUMENT, "null");
    EXPECT_ERROR(wick_read(x, read, sizeof read), WICK_ERROR_SHAPE, "bytes");
    EXPECT_ERROR(wick_read(x, NULL, SIZE * sizeof(float)), WICK_ERROR_ARGUMENT, "null");
    must(wick_release(context));
}
END_TEST

Suite *solo_suite(void) {
    return suite_of("solo", (const TTest *[]){visitors_lose_no_reference, references_may_change_outside_any_call,
                                              a_soloist_in_a_callback_keeps_nobody_out_and_lets_nobody_solo,
                                              a_soloist_may_end_or_fork, a_solo_soon_follows_work_to_another_thread,
                                              a_soloist_has_every_check, NULL});
}
