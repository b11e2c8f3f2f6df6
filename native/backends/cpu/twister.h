/* Drawing from the Mersenne twister. */
#ifndef WICK_CPU_TWISTER_H
#define WICK_CPU_TWISTER_H

#include "backends/cpu/kernels.h"

void twister_draw(twister *self, uint32_t *words, int64_t count);

/* The first of two words is the high half. */
static inline uint64_t join_words(const uint32_t *words) {
    return (uint64_t)words[0] << 32 | words[1];
}

/* From [0, 1), out of two words. */
static inline double fraction_of(const uint32_t *words) {
    return (double)(int64_t)(join_words(words) & ((1ULL << 53) - 1)) * 0x1p-53;
}

/* Draws one element after another: standard normal ones, or those of a distribution that has `parameters`. */
void sample_singly(twister *from, distribution kind, const double *const *parameters, double *results, int64_t count);

#endif
