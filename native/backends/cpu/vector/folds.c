/* Reductions along the rows or the columns of a tile. */
#include <math.h>

#include "backends/cpu/vector/extremes.h"

/* Independent running results: they hide the latency of a step, and keep each chain of roundings short. */
enum { CHAINS = VECTOR_BYTES == WIDEST_VECTOR ? 4 : 8 };

INLINE words fold_long_row(const char *row, int64_t bytes, words identity, combiner combine) {
    words chains[CHAINS];
    UNROLLED for (int i = 0; i < CHAINS; i++) chains[i] = identity;
    for (int64_t done = 0; done < bytes; done += (int64_t)CHAINS * VECTOR_BYTES) {
        UNROLLED for (int64_t i = 0; i < CHAINS; i++) chains[i] =
            combine(chains[i], load(row + done + i * VECTOR_BYTES));
    }
    UNROLLED for (int i = CHAINS - 1; i > 0; i--) chains[(i - 1) / 2] = combine(chains[(i - 1) / 2], chains[i]);
    return chains[0];
}

INLINE void fold(char *result, const char *row, int64_t rows, int64_t columns, const void *neutral, int size,
                 combiner combine) {
    const words identity = repeat(neutral, size);
    const int64_t bytes = columns * size, tail = bytes % VECTOR_BYTES;
    const int64_t long_part = bytes - bytes % ((int64_t)CHAINS * VECTOR_BYTES);
    const words padding = identity & ~leading_mask(tail);
    for (; rows > 0; rows--, row += bytes, result += size) {
        /* Even with nothing in its mask, a load from a page that has never been touched takes hundreds of cycles. */
        words total = tail ? load_part(row + bytes - tail, tail) | padding : identity;
        for (int64_t done = long_part; done < bytes - tail; done += VECTOR_BYTES)
            total = combine(total, load(row + done));
        if (long_part)
            total = combine(total, fold_long_row(row, long_part, identity, combine));
        store_first(result, across_lanes(total, size, combine), size);
    }
}

INLINE words fold_strip(const char *top, int64_t rows, int64_t pitch, int64_t bytes, words identity, combiner combine) {
    words chains[] = {identity, identity, identity, identity};
    for (; rows >= 4; rows -= 4, top += 4 * pitch)
        UNROLLED for (int64_t i = 0; i < 4; i++) chains[i] = combine(chains[i], load_up_to(top + i * pitch, bytes));
    UNROLLED for (int64_t i = 0; i < 3; i++) {
        if (i < rows)
            chains[i] = combine(chains[i], load_up_to(top + i * pitch, bytes));
    }
    return combine(combine(chains[0], chains[1]), combine(chains[2], chains[3]));
}

INLINE void fold_down(char *result, const char *top, int64_t rows, int64_t columns, const void *neutral, int size,
                      combiner combine) {
    const words identity = repeat(neutral, size);
    FOR_VECTORS(columns * size, VECTOR_BYTES,
                store_up_to(result + at, fold_strip(top + at, rows, columns * size, lanes, identity, combine), lanes));
}

#define DEFINE_FOLD(name, type, identity, value)                                                                       \
    INLINE words combine_##name##_##type(words x, words y) {                                                           \
        type##_vector a = (type##_vector)x, b = (type##_vector)y;                                                      \
        return (words)(value);                                                                                         \
    }                                                                                                                  \
    static void name##_##type(void *result, const void *lanes, int64_t rows, int64_t columns) {                        \
        const type neutral = identity;                                                                                 \
        fold(result, lanes, rows, columns, &neutral, sizeof(type), combine_##name##_##type);                           \
    }                                                                                                                  \
    static void name##_down_##type(void *result, const void *lanes, int64_t rows, int64_t columns) {                   \
        const type neutral = identity;                                                                                 \
        fold_down(result, lanes, rows, columns, &neutral, sizeof(type), combine_##name##_##type);                      \
    }

/* Integers add and multiply as `wrapping`, their unsigned twin. */
#define DEFINE_FOLDS(type, wrapping, lowest, highest, larger, smaller)                                                 \
    DEFINE_FOLD(sum, wrapping, 0, a + b)                                                                               \
    DEFINE_FOLD(product, wrapping, 1, a *b)                                                                            \
    DEFINE_FOLD(max, type, lowest, larger)                                                                             \
    DEFINE_FOLD(min, type, highest, smaller)
DEFINE_FOLDS(i32, u32, INT32_MIN, INT32_MAX, blend((words)(a > b), x, y), blend((words)(a < b), x, y))
DEFINE_FOLDS(i64, u64, INT64_MIN, INT64_MAX, blend((words)(a > b), x, y), blend((words)(a < b), x, y))
DEFINE_FOLDS(f32, f32, -INFINITY, INFINITY, maximum_f32(b, a), minimum_f32(b, a))
DEFINE_FOLDS(f64, f64, -INFINITY, INFINITY, maximum_f64(b, a), minimum_f64(b, a))

#define INSTALL_ONE(mode, lane, name, type)                                                                            \
    table->fold[mode][lane] = name##_##type;                                                                           \
    table->fold_down[mode][lane] = name##_down_##type
#define INSTALL(lane, type, wrapping)                                                                                  \
    INSTALL_ONE(OUTPUT_SUM, lane, sum, wrapping);                                                                      \
    INSTALL_ONE(OUTPUT_PRODUCT, lane, product, wrapping);                                                              \
    INSTALL_ONE(OUTPUT_MAX, lane, max, type);                                                                          \
    INSTALL_ONE(OUTPUT_MIN, lane, min, type)

void LEVELED(install_folds)(kernel_table *table) {
    INSTALL(LANE_I32, i32, u32);
    INSTALL(LANE_I64, i64, u64);
    INSTALL(LANE_F32, f32, f32);
    INSTALL(LANE_F64, f64, f64);
}
