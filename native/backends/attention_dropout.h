/* Which attention weights dropout keeps: a hash of their places, so that backward needs no stored mask. It has no
 * includes, since it is kernel source too. */
#ifndef WICK_BACKENDS_ATTENTION_DROPOUT_H
#define WICK_BACKENDS_ATTENTION_DROPOUT_H

#define DROPOUT_FIRST_FACTOR 0x7FEB352DU
#define DROPOUT_SECOND_FACTOR 0x846CA68BU

/* ops/attention.c follows this and `dropout_keeps` with tensors. */
static inline unsigned dropout_mix(unsigned bits) {
    bits = (bits ^ bits >> 16) * DROPOUT_FIRST_FACTOR;
    bits = (bits ^ bits >> 15) * DROPOUT_SECOND_FACTOR;
    return bits ^ bits >> 16;
}

/* `row` is (batch * heads + head) * queries + query. */
static inline unsigned long long dropout_row_key(unsigned long long seed, unsigned long long row) {
    unsigned long long bits = seed + row * 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL;
    return bits ^ bits >> 31;
}

/* `threshold` is the dropout probability times 2^32, rounded down. A kept weight is divided by 1 - that probability. */
static inline int dropout_keeps(unsigned long long row_key, unsigned key, unsigned threshold) {
    return dropout_mix(dropout_mix(key + (unsigned)row_key) ^ (unsigned)(row_key >> 32)) >= threshold;
}

#endif
