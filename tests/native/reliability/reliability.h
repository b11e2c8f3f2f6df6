/* What the tests of docs/reliability.md share. They run in an empty folder of their own. */
#ifndef WICK_TESTS_RELIABILITY_RELIABILITY_H
#define WICK_TESTS_RELIABILITY_RELIABILITY_H

#include "../exchange/exchange.h"

/* A tensor of these elements, and a check that one has just these. Both convert from or to float64. */
#define TENSOR_OF(dtype, ...) tensor_of(dtype, (const double[]){__VA_ARGS__}, LENGTH(((double[]){__VA_ARGS__})))
#define EXPECT_ELEMENTS(x, ...) expect_same(OP(reshape, x, LIST(-1)), TENSOR_OF(info_of(x).dtype, __VA_ARGS__))
wick_tensor tensor_of(wick_dtype dtype, const double *elements, int64_t count);

void start_dry_run(void);

/* Starts a child process whose output goes to the file "output". */
int start_child(int (*work)(void));

/* Checks that the child ended by itself and printed nothing, and gives its status. */
int await_child(int child);

/* A function of the simulated driver. */
#define SIMULATED(name) (__extension__(__typeof__(name) *) simulated_function(#name))
void *simulated_function(const char *name);

Suite *deferred_suite(void);
Suite *every_export_suite(void);
Suite *growth_suite(void);
Suite *hosts_suite(void);
Suite *kernel_cache_suite(void);
Suite *limits_suite(void);
Suite *soak_suite(void);
Suite *start_suite(void);
Suite *training_suite(void);
Suite *values_suite(void);

#endif
