#include "crowd.h"

#include <pthread.h>

static pthread_barrier_t barrier;

typedef struct member {
    pthread_t thread;
    int own;
    void (*work)(int own);
} member;

void meet(void) {
    pthread_barrier_wait(&barrier);
}

static void *take_part(void *state) {
    const member *self = state;
    meet();
    self->work(self->own);
    forget(0);
    return NULL;
}

void run_crowd(int count, void (*work)(int own)) {
    member members[2 * CROWD];
    pthread_barrier_init(&barrier, NULL, (unsigned)count);
    for (int i = 0; i < count; i++) {
        members[i] = (member){.own = i, .work = work};
        ck_assert_int_eq(pthread_create(&members[i].thread, NULL, take_part, &members[i]), 0);
    }
    for (int i = 0; i < count; i++)
        pthread_join(members[i].thread, NULL);
    pthread_barrier_destroy(&barrier);
}

void count_call(void *count) {
    atomic_fetch_add_explicit((atomic_int *)count, 1, memory_order_relaxed);
}

wick_tensor stored(int64_t size, float value) {
    float *elements = malloc((size_t)size * sizeof *elements);
    EXPECT(elements);
    for (int64_t i = 0; i < size; i++)
        elements[i] = value;
    wick_tensor result = OP(from_data, elements, size * (int64_t)sizeof *elements, &size, 1, WICK_FLOAT32, device);
    free(elements);
    return result;
}
