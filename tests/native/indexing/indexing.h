#ifndef WICK_TESTS_INDEXING_H
#define WICK_TESTS_INDEXING_H

#include "../core/support.h"

#define BY(index) (&(wick_subscript){.kind = WICK_SUBSCRIPT_TENSOR, .tensor = (index)}), 1

/* Seeded integers from 0 up to `end`, on the device. */
wick_tensor integers(int64_t end, wick_dtype dtype, const int64_t *shape, int64_t ndim);

wick_tensor in_dtype(wick_tensor x, wick_dtype dtype);

/* The elements in row-major order, which live until `forget`. */
double *elements_of(wick_tensor x);

void expect_elements(wick_tensor x, const double *expected, int64_t count);

Suite *lookups_suite(void);
Suite *masks_suite(void);
Suite *narrow_suite(void);

#endif
