/* Runs threads side by side. */
#ifndef WICK_TESTS_THREADS_CROWD_H
#define WICK_TESTS_THREADS_CROWD_H

#include <stdatomic.h>

#include "../core/support.h"

enum { CROWD = 8 };

/* Runs `work` on `count` threads, with their numbers from 0, and waits for them. */
void run_crowd(int count, void (*work)(int own));

/* Waits for all the threads of the crowd. */
void meet(void);

/* Unlike ck_assert, it takes no lock when all is well, which would put the threads in order and hide their races. */
#define EXPECT(condition) ((condition) ? (void)0 : (void)ck_abort_msg("%s", #condition))

/* A deleter that counts its calls in an atomic_int. */
void count_call(void *count);

/* A float32 vector on the device that is in memory, and is no constant that ops could fold. */
wick_tensor stored(int64_t size, float value);

Suite *collection_suite(void);
Suite *handover_suite(void);
Suite *objects_suite(void);
Suite *serving_suite(void);
Suite *sharing_suite(void);
Suite *tensors_suite(void);

#endif
