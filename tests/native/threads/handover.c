/* Threads take solos from each other as often as they can. ThreadSanitizer cannot see the fence that this rests on, nor
 * a count that is lost between relaxed loads and stores, so here the counts themselves are checked. */
#include <limits.h>
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <signal.h>
#include <time.h>

#include "core/object.h"
#include "crowd.h"
#include "os/processor.h"

#if defined(__SANITIZE_THREAD__) || defined(__SANITIZE_ADDRESS__)
enum { TURNS = 1000 };
#else
enum { TURNS = 100000 };
#endif
enum { RIVALS = 3, SIZE = 4, COUNTS_A_TURN = 64, CALLS_A_TURN = 4 };

static object counted;
static float elements[SIZE] = {1, 2, 3, 4};
static wick_tensor shared;
static _Atomic wick_tensor passed_on;
static atomic_int solos, deletions;

/* Tries for a solo now, and not once in many calls. */
static void ask_for_a_solo(void) {
    presence *own = presence_if_own();
    if (own)
        own->shared_calls = UINT_MAX;
    must(wick_release(0));
    if (as_soloist())
        atomic_fetch_add_explicit(&solos, 1, memory_order_relaxed);
}

/* Stays outside for a while, so that the next entry falls anywhere in another's solo. */
static void dawdle(unsigned *seed) {
    for (int spins = rand_r(seed) % 256; spins; spins--)
        os_spin_hint();
}

/* Only threads that run at the very same time can show a missing fence. */
static void take_a_core(int own) {
    cpu_set_t allowed, chosen;
    EXPECT(sched_getaffinity(0, sizeof allowed, &allowed) == 0);
    CPU_ZERO(&chosen);
    for (int core = 0, skipped = own % CPU_COUNT(&allowed); !CPU_COUNT(&chosen); core++)
        if (CPU_ISSET(core, &allowed) && !skipped--)
            CPU_SET(core, &chosen);
    EXPECT(sched_setaffinity(0, sizeof chosen, &chosen) == 0);
    meet();
}

static void count_up(int own) {
    unsigned seed = (unsigned)own;
    take_a_core(own);
    for (int turn = 0; turn < TURNS; turn++) {
        ask_for_a_solo();
        for (int i = 0; i < COUNTS_A_TURN; i++)
            retain(&counted);
        dawdle(&seed);
    }
}

START_TEST(no_count_is_lost) {
    object_init(&counted, NULL);
    run_crowd(2, count_up);
    ck_assert_int_eq(reference_count(&counted), 1 + 2 * TURNS * COUNTS_A_TURN);
    ck_assert(solos || !os_fence_all_threads());
}
END_TEST

enum { STALLS = 200 };

static pthread_t stalled;
static sem_t is_stalled, is_alone;
static atomic_int visits;
static int64_t own_counts;

static void stall(int signal) {
    (void)signal;
    sem_post(&is_stalled);
    nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
}

/* A signal stops the soloist at any instruction, so the other meets it inside a step even if they share one core. */
static void count_or_interrupt(int own) {
    if (!own)
        stalled = pthread_self();
    for (int visit = 0; visit < STALLS; visit++) {
        meet();
        if (own) {
            sem_wait(&is_alone);
            nanosleep(&(struct timespec){.tv_nsec = 1000}, NULL);
            pthread_kill(stalled, SIGUSR1);
            sem_wait(&is_stalled);
            retain(&counted);
            visits++;
        } else {
            ask_for_a_solo();
            sem_post(&is_alone);
            for (; atomic_load_explicit(&visits, memory_order_relaxed) == visit; own_counts++)
                retain(&counted);
        }
    }
}

START_TEST(a_soloist_that_is_stopped_in_a_step_is_waited_for) {
    object_init(&counted, NULL);
    sem_init(&is_stalled, 0, 0);
    sem_init(&is_alone, 0, 0);
    ck_assert_int_eq(sigaction(SIGUSR1, &(struct sigaction){.sa_handler = stall}, NULL), 0);
    run_crowd(2, count_or_interrupt);
    ck_assert_int_eq(reference_count(&counted), 1 + own_counts + STALLS);
    ck_assert(solos || !os_fence_all_threads());
}
END_TEST

/* Handles, slots and pooled memory all change hands. */
static void trade(void) {
    wick_tensor sum;
    float read[SIZE];
    must(wick_add(0, shared, shared, &sum));
    sum = atomic_exchange(&passed_on, sum);
    must(wick_read(sum, read, sizeof read));
    must(wick_release(sum));
    EXPECT(read[0] == 2 && read[SIZE - 1] == 2 * SIZE);
}

static void trade_at_the_end(void *unused) {
    (void)unused;
    ask_for_a_solo();
    trade();
}

static pthread_key_t late_hook;

/* It calls again from a destructor, after Wick's own have run. */
static void *solo_and_end(void *unused) {
    trade();
    trade_at_the_end(unused);
    pthread_setspecific(late_hook, &late_hook);
    return unused;
}

static void trade_often(int own) {
    unsigned seed = (unsigned)own;
    for (int turn = 0; turn < TURNS; turn++) {
        pthread_t visitor;
        if (!own && turn % 100 == 0)
            EXPECT(pthread_create(&visitor, NULL, solo_and_end, NULL) == 0 && pthread_join(visitor, NULL) == 0);
        ask_for_a_solo();
        for (int i = 0; i < CALLS_A_TURN; i++)
            trade();
        dawdle(&seed);
    }
}

START_TEST(results_and_lifetimes_hold_as_threads_come_and_go) {
    wick_tensor first;
    must(wick_wrap(elements, sizeof elements, LIST(SIZE), WICK_FLOAT32, false, count_call, &deletions, &shared));
    must(wick_add(0, shared, shared, &first));
    passed_on = first;
    ck_assert_int_eq(pthread_key_create(&late_hook, trade_at_the_end), 0);
    run_crowd(RIVALS, trade_often);
    must(wick_release(passed_on));
    ck_assert_int_eq(deletions, 0);
    must(wick_release(shared));
    ck_assert_int_eq(deletions, 1);
    ck_assert(solos || !os_fence_all_threads());
}
END_TEST

Suite *handover_suite(void) {
    return suite_of("handover", (const TTest *[]){no_count_is_lost, a_soloist_that_is_stopped_in_a_step_is_waited_for,
                                                  results_and_lifetimes_hold_as_threads_come_and_go, NULL});
}
