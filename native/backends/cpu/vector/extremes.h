/* OP_MAXIMUM and OP_MINIMUM on vectors of reals. Only `a` is tested for NaN, so a running result is quicker as `b`. */
#ifndef WICK_CPU_VECTOR_EXTREMES_H
#define WICK_CPU_VECTOR_EXTREMES_H

#include "backends/cpu/vector/vector.h"

/* The instructions give their second argument unless the first wins. */
#if VECTOR_BYTES == 64
#define EXTREME(name, suffix, wins) _mm512_mask_##name##_##suffix(a, _mm512_cmp_##suffix##_mask(a, a, _CMP_ORD_Q), a, b)
#elif VECTOR_BYTES == 32
#define EXTREME(name, suffix, wins)                                                                                    \
    _mm256_blendv_##suffix(_mm256_##name##_##suffix(a, b), a, _mm256_cmp_##suffix(a, a, _CMP_UNORD_Q))
#else
#define EXTREME(name, suffix, wins) blend((words)((wins) | (a != a)), (words)a, (words)b)
#endif

#define DEFINE_EXTREMES(type, suffix)                                                                                  \
    INLINE words maximum_##type(type##_vector a, type##_vector b) {                                                    \
        return (words)EXTREME(max, suffix, a > b);                                                                     \
    }                                                                                                                  \
    INLINE words minimum_##type(type##_vector a, type##_vector b) {                                                    \
        return (words)EXTREME(min, suffix, a < b);                                                                     \
    }
DEFINE_EXTREMES(f32, ps)
DEFINE_EXTREMES(f64, pd)

#endif
