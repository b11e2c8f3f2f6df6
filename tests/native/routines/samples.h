/* Seeded choices, and elements of any dtype. */
#ifndef WICK_TESTS_ROUTINES_SAMPLES_H
#define WICK_TESTS_ROUTINES_SAMPLES_H

#include <check.h>

#include "host.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define ONE_OF(...) ((const int[]){__VA_ARGS__})[choose(COUNT(((const int[]){__VA_ARGS__})))]

void seed_choices(uint64_t seed);
/* From 0 up to `count`. */
int64_t choose(int64_t count);

/* Zeroed, and never NULL. */
void *allocate(int64_t bytes);
void expect_success(wick_error *error);

lane_value lane_from(lane type, double number);
double lane_number(lane type, lane_value value);
lane_value read_element(const void *data, wick_dtype dtype, int64_t index);
void write_element(void *data, wick_dtype dtype, int64_t index, lane_value value);
/* Rounded or wrapped to the dtype. */
lane_value narrowed(wick_dtype dtype, lane_value value);

#endif
