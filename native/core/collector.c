#include "core/collector.h"

#include "diagnostics/spans.h"
#include "os/thread.h"
#include "os/waiting.h"

enum { TURN_MS = 1000 };

static os_mutex lock = OS_MUTEX_INIT;
static wick_collector collector;
static void *collector_state;

/* When the present turn lapses, or 0. */
static _Atomic int64_t present_turn;

void collector_set(wick_collector collect, void *state) {
    os_lock(&lock);
    collector = collect;
    collector_state = state;
    os_unlock(&lock);
}

void collector_run(void) {
    os_lock(&lock);
    wick_collector collect = collector;
    void *state = collector_state;
    os_unlock(&lock);
    if (collect)
        CALL_HOST(collect(state), "collector");
}

void collector_await_turn(void) {
    while (os_monotonic_ms() < present_turn)
        os_sleep_ms(1);
}

int64_t collector_begin_turn(void) {
    for (;; collector_await_turn()) {
        int64_t earlier = present_turn, now = os_monotonic_ms();
        if (earlier <= now && atomic_compare_exchange_strong(&present_turn, &earlier, now + TURN_MS))
            return now + TURN_MS;
    }
}

void collector_end_turn(int64_t turn) {
    atomic_compare_exchange_strong(&present_turn, &turn, 0);
}
