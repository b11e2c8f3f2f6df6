/* What the tests of libwick share. Each test runs in a process of its own. */
#ifndef WICK_TESTS_CORE_SUPPORT_H
#define WICK_TESTS_CORE_SUPPORT_H

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

#include "../../support/checks.h"
#include "../../support/full_run.h"
#include "../../support/ops.h"

/* The device under test. */
extern wick_device device;

/* Notes a handle, as `OP` does its result, which then lives until `forget`. */
wick_handle kept(wick_handle handle);

/* Releases all of this thread's kept handles but one, which may be 0. */
void forget(wick_handle survivor);

wick_number number(double value);

/* Seeded float32s from -1 to 1, on the device. */
wick_tensor noise(const int64_t *shape, int64_t ndim);
wick_tensor variable(wick_tensor x);
wick_tensor gradient(wick_tensor x);
wick_tensor total(wick_tensor x);
void backward(wick_tensor output);
double item(wick_tensor x);

/* The greatest difference between elements. */
double distance(wick_tensor a, wick_tensor b);

int64_t statistic(const char *name);

/* Checks an error's code, and that its message has each of the texts. */
#define EXPECT_ERROR(call, code, ...) expect_error(call, code, (const char *[]){__VA_ARGS__, NULL})
void expect_error(wick_error *error, wick_status code, const char *const *texts);

/* Runs `work` on a thread with little stack, and gives the double that it writes. */
double on_a_small_stack(void *(*work)(void *result));

/* A suite of the tests in a list that ends with NULL. */
Suite *suite_of(const char *name, const TTest *const *tests);

Suite *aliasing_suite(void);
Suite *allocator_suite(void);
Suite *attention_suite(void);
Suite *autograd_suite(void);
Suite *errors_suite(void);
Suite *functions_suite(void);
Suite *fusion_suite(void);
Suite *hooks_suite(void);
Suite *layouts_suite(void);
Suite *memory_suite(void);
Suite *streams_suite(void);
Suite *writes_suite(void);

#endif
