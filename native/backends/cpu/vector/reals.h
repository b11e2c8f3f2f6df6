/* For loops that are written once for both reals. Where these are used, the macro ELEMENT is f32 or f64. */
#ifndef WICK_CPU_VECTOR_REALS_H
#define WICK_CPU_VECTOR_REALS_H

#include "backends/cpu/vector/vector.h"

#define REALS JOIN(ELEMENT, vector)
#define FOR_ELEMENT(name) JOIN(name, ELEMENT)

/* `at` and `lanes` are those of FOR_VECTORS. */
#define FOR_REALS(count, ...) FOR_VECTORS(count, WIDTH(ELEMENT), __VA_ARGS__)
#define LANE_BYTES (lanes * (int64_t)sizeof(ELEMENT))
#define READ(array) ((REALS)load_up_to((const ELEMENT *)(array) + at, LANE_BYTES))
#define WRITE(array, value) store_up_to((ELEMENT *)(array) + at, (words)(value), LANE_BYTES)

INLINE words added_f32(words a, words b) {
    return (words)((f32_vector)a + (f32_vector)b);
}

INLINE words added_f64(words a, words b) {
    return (words)((f64_vector)a + (f64_vector)b);
}

#define LANE_SUM(value) ((REALS)across_lanes((words)(value), sizeof(ELEMENT), FOR_ELEMENT(added)))[0]

/* Vectors summed by themselves, which keeps the chains of roundings in a long row short. */
enum { RUN_VECTORS = 32 };

/* Defines `total`, the sum over a row of the vectors that `term` gives. */
#define SUM(total, width, term)                                                                                        \
    REALS total##_lanes = {0};                                                                                         \
    for (int64_t done = 0; done < (width); done += RUN_VECTORS * WIDTH(ELEMENT)) {                                     \
        REALS run = {0};                                                                                               \
        FOR_VECTORS_FROM(done, least(width, done + RUN_VECTORS * WIDTH(ELEMENT)), WIDTH(ELEMENT),                      \
                         run += lanes == WIDTH(ELEMENT) ? (term) : (REALS)(leading_mask(LANE_BYTES) & (words)(term))); \
        total##_lanes += run;                                                                                          \
    }                                                                                                                  \
    const ELEMENT total = LANE_SUM(total##_lanes)

#endif
