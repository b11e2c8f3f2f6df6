/* Pooling, a vector of channels at a time. */
#include <math.h>

#include "backends/cpu/vector/reals.h"

/* Does `lanes` channels of one window. `image` is at the first of those channels, and the result goes to element `to`.
 */
typedef void (*window_action)(const pool_pass *p, const window_span *seen, const char *image, int64_t to,
                              int64_t lanes);

/* All ones where x is greater than `best`, or is the first NaN. */
#define DEFINE_BEATS(type)                                                                                             \
    INLINE words beats_##type(words x, words best) {                                                                   \
        type##_vector a = (type##_vector)x, b = (type##_vector)best;                                                   \
        return (words)(~(a <= b) & (b == b));                                                                          \
    }
DEFINE_BEATS(f32)
DEFINE_BEATS(f64)

INLINE int64_t corner_of(const pool_pass *p, const window_span *seen) {
    return (seen[0].first * p->from_sizes[1] + seen[1].first) * p->from_sizes[2] + seen[2].first;
}

/* A choice is held in every word of its lane. */
INLINE void greatest_of(const pool_pass *p, const window_span *seen, const char *image, int64_t to, int64_t lanes,
                        const void *minus_infinity, int size, combiner beats) {
    const int64_t *sizes = p->from_sizes, *gaps = p->gaps, corner = corner_of(p, seen);
    bool is_empty = !seen[0].count || !seen[1].count || !seen[2].count;
    words best = repeat(minus_infinity, size), choice = (words){0} + (uint32_t)(is_empty ? -1 : corner);
    for (int64_t i = 0; i < seen[0].count; i++)
        for (int64_t j = 0; j < seen[1].count; j++) {
            int64_t place = corner + (i * gaps[0] * sizes[1] + j * gaps[1]) * sizes[2];
            for (int64_t k = 0; k < seen[2].count; k++, place += gaps[2]) {
                words x = load_up_to(image + place * p->channels * size, lanes * size), wins = beats(x, best);
                best = blend(wins, x, best);
                choice = blend(wins, (words){0} + (uint32_t)place, choice);
            }
        }
    store_up_to((char *)p->to + to * size, best, lanes * size);
    if (p->choices)
        store_up_to(p->choices + to, size == 4 ? choice : shuffle(choice, choice, word_positions() * 2), lanes * 4);
}

/* Each row and each plane is summed by itself, which keeps the chains of roundings short. */
INLINE words sum_of(const pool_pass *p, const window_span *seen, const char *image, int64_t lanes, int size,
                    combiner add) {
    const int64_t gap = p->channels * size, pitch = p->from_sizes[2] * gap, corner = corner_of(p, seen) * gap;
    words total = {0};
    for (int64_t i = 0; i < seen[0].count; i++) {
        words plane = {0};
        for (int64_t j = 0; j < seen[1].count; j++) {
            const char *first = image + corner + (i * p->from_sizes[1] + j) * pitch;
            words row = {0};
            for (int64_t k = 0; k < seen[2].count; k++)
                row = add(row, load_up_to(first + k * gap, lanes * size));
            plane = add(plane, row);
        }
        total = add(total, plane);
    }
    return total;
}

INLINE void for_windows(const pool_pass *pass, int64_t begin, int64_t end, int size, window_action act) {
    const pool_pass p = *pass;
    const int64_t *from = p.from_sizes, *to = p.to_sizes, image_bytes = from[0] * from[1] * from[2] * p.channels * size;
    for (int64_t line = begin; line < end; line++) {
        const char *image = (const char *)p.from + line / to[1] / to[0] * image_bytes;
        window_span seen[] = {p.spans[0][line / to[1] % to[0]], p.spans[1][line % to[1]], {0}};
        for (int64_t column = 0; column < to[2]; column++) {
            seen[2] = p.spans[2][column];
            FOR_VECTORS(p.channels, VECTOR_BYTES / size,
                        act(&p, seen, image + at * size, (line * to[2] + column) * p.channels + at, lanes));
        }
    }
}

#define DEFINE_POOLS(type)                                                                                             \
    INLINE void greatest_##type(const pool_pass *p, const window_span *seen, const char *image, int64_t to,            \
                                int64_t lanes) {                                                                       \
        greatest_of(p, seen, image, to, lanes, &(type){-INFINITY}, sizeof(type), beats_##type);                        \
    }                                                                                                                  \
    INLINE void mean_##type(const pool_pass *p, const window_span *seen, const char *image, int64_t to,                \
                            int64_t lanes) {                                                                           \
        type##_vector total = (type##_vector)sum_of(p, seen, image, lanes, sizeof(type), added_##type);                \
        if (p->divisor)                                                                                                \
            total /= (type)(p->divisor * seen[0].share * seen[1].share * seen[2].share);                               \
        store_up_to((type *)p->to + to, (words)total, lanes * (int64_t)sizeof(type));                                  \
    }                                                                                                                  \
    static void maxima_##type(const pool_pass *pass, int64_t begin, int64_t end) {                                     \
        for_windows(pass, begin, end, sizeof(type), greatest_##type);                                                  \
    }                                                                                                                  \
    static void means_##type(const pool_pass *pass, int64_t begin, int64_t end) {                                      \
        for_windows(pass, begin, end, sizeof(type), mean_##type);                                                      \
    }
DEFINE_POOLS(f32)
DEFINE_POOLS(f64)

void LEVELED(install_pooling)(kernel_table *table) {
    table->routine.pool[LANE_F32] = (pool_kernels){maxima_f32, means_f32};
    table->routine.pool[LANE_F64] = (pool_kernels){maxima_f64, means_f64};
}
