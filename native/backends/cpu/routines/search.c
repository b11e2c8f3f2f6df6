/* Binary searches. Several go side by side and without branches, so that their waits for memory overlap. */
#include <math.h>

#include "backends/cpu/routines/routines.h"

enum { ABREAST = 16, CYCLES_PER_SEARCH = 30 };

#define DEFINE_SEARCH(name, Element, precedes)                                                                         \
    static inline void name##_abreast(const Element *sorted, int64_t width, const Element *values, int64_t count,      \
                                      int64_t *restrict places) {                                                      \
        for (int64_t i = 0; i < count; i++)                                                                            \
            places[i] = 0;                                                                                             \
        for (int64_t left = width; left > 1; left -= left / 2)                                                         \
            for (int64_t i = 0; i < count; i++)                                                                        \
                places[i] += left / 2 & -(int64_t)(sorted[places[i] + left / 2 - 1] precedes values[i]);               \
        for (int64_t i = 0; i < count; i++)                                                                            \
            places[i] = isnan((double)values[i]) ? width : places[i] + (sorted[places[i]] precedes values[i]);         \
    }                                                                                                                  \
    static void name(void *context, int64_t begin, int64_t end, char *scratch) {                                       \
        (void)scratch;                                                                                                 \
        const search_problem p = *(const search_problem *)context;                                                     \
        for (int64_t row = begin / p.count; begin < end; row += begin == (row + 1) * p.count) {                        \
            int64_t count = least(ABREAST, least(end, (row + 1) * p.count) - begin);                                   \
            name##_abreast((const Element *)p.sorted + row * p.width, p.width, (const Element *)p.values + begin,      \
                           count, p.places + begin);                                                                   \
            begin += count;                                                                                            \
        }                                                                                                              \
    }
#define DEFINE_SEARCHES(Element) DEFINE_SEARCH(left_##Element, Element, <) DEFINE_SEARCH(right_##Element, Element, <=)
DEFINE_SEARCHES(int32_t)
DEFINE_SEARCHES(int64_t)
DEFINE_SEARCHES(float)
DEFINE_SEARCHES(double)

wick_error *cpu_search(int device, const search_problem *problem) {
    (void)device;
    static const pool_task tasks[LANE_COUNT][2] = {[LANE_I32] = {left_int32_t, right_int32_t},
                                                   [LANE_I64] = {left_int64_t, right_int64_t},
                                                   [LANE_F32] = {left_float, right_float},
                                                   [LANE_F64] = {left_double, right_double}};
    int64_t searches = problem->rows * problem->count;
    return pool_run(pool_threads_for((double)searches * CYCLES_PER_SEARCH), searches,
                    tasks[lane_of(problem->dtype)][problem->right], (void *)problem);
}
