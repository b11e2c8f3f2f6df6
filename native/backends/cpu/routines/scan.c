/* Running sums, products and extremes. As in PyTorch, sums and products of float32 are kept in double precision. */
#include <math.h>

#include "backends/cpu/routines/routines.h"

/* Each step of a line waits for the one before, so several lines go side by side. */
enum { STRIP = 512, ABREAST = 4, CYCLES_PER_ELEMENT = 2, CYCLES_PER_LOGARITHM = 80 };

#define SUM(a, b) ((a) + (b))
#define PRODUCT(a, b) ((a) * (b))
#define GREATER(a, b) (isnan((double)(a)) || (a) > (b) ? (a) : (b))
#define LESSER(a, b) (isnan((double)(a)) || (a) < (b) ? (a) : (b))

static inline double log_sum(double a, double b) {
    return (a > b ? a : b) + log1p(a == b ? 1 : exp(-fabs(a - b)));
}

/* A unit of work is a strip of the inner dimension, at one place in the outer. */
#define DEFINE_SCAN(name, Element, Total, combine)                                                                     \
    static inline void name##_lines(const Element *x, Element *y, int64_t length, int64_t lines) {                     \
        Total totals[ABREAST];                                                                                         \
        for (int64_t j = 0; j < lines; j++)                                                                            \
            totals[j] = y[j * length] = x[j * length];                                                                 \
        for (int64_t i = 1; i < length; i++)                                                                           \
            for (int64_t j = 0; j < lines; j++)                                                                        \
                y[j * length + i] = (Element)(totals[j] = combine(totals[j], x[j * length + i]));                      \
    }                                                                                                                  \
    static void name(void *context, int64_t begin, int64_t end, char *scratch) {                                       \
        const scan_problem p = *(const scan_problem *)context;                                                         \
        Total *totals = (Total *)scratch;                                                                              \
        for (int64_t unit = begin, strips = divide_up(p.inner, STRIP); unit < end; unit++) {                           \
            int64_t column = unit % strips * STRIP, columns = least(STRIP, p.inner - column);                          \
            const Element *x = (const Element *)p.x + unit / strips * p.length * p.inner + column;                     \
            Element *y = (Element *)p.y + (x - (const Element *)p.x);                                                  \
            if (p.inner == 1 && unit + ABREAST <= end) {                                                               \
                name##_lines(x, y, p.length, ABREAST);                                                                 \
                unit += ABREAST - 1;                                                                                   \
            } else if (p.inner == 1) {                                                                                 \
                name##_lines(x, y, p.length, 1);                                                                       \
            } else {                                                                                                   \
                for (int64_t j = 0; j < columns; j++)                                                                  \
                    totals[j] = y[j] = x[j];                                                                           \
                for (int64_t i = 1; i < p.length; i++)                                                                 \
                    for (int64_t j = 0; j < columns; j++)                                                              \
                        y[i * p.inner + j] = (Element)(totals[j] = combine(totals[j], x[i * p.inner + j]));            \
            }                                                                                                          \
        }                                                                                                              \
    }

/* Integers add and multiply as their unsigned twin, which wraps. */
#define DEFINE_SCANS(Element, Wrapping, Total)                                                                         \
    DEFINE_SCAN(sum_##Element, Wrapping, Total, SUM)                                                                   \
    DEFINE_SCAN(product_##Element, Wrapping, Total, PRODUCT)                                                           \
    DEFINE_SCAN(max_##Element, Element, Element, GREATER)                                                              \
    DEFINE_SCAN(min_##Element, Element, Element, LESSER)
DEFINE_SCANS(int32_t, uint32_t, uint32_t)
DEFINE_SCANS(int64_t, uint64_t, uint64_t)
DEFINE_SCANS(float, float, double)
DEFINE_SCANS(double, double, double)
DEFINE_SCAN(log_sum_float, float, double, log_sum)
DEFINE_SCAN(log_sum_double, double, double, log_sum)

#define SCANS_OF(Element)                                                                                              \
    {[OUTPUT_SUM] = sum_##Element,                                                                                     \
     [OUTPUT_PRODUCT] = product_##Element,                                                                             \
     [OUTPUT_MAX] = max_##Element,                                                                                     \
     [OUTPUT_MIN] = min_##Element}

wick_error *cpu_scan(int device, const scan_problem *problem) {
    (void)device;
    static const pool_task tasks[LANE_COUNT][OUTPUT_MIN + 1] = {[LANE_I32] = SCANS_OF(int32_t),
                                                                [LANE_I64] = SCANS_OF(int64_t),
                                                                [LANE_F32] = SCANS_OF(float),
                                                                [LANE_F64] = SCANS_OF(double)};
    lane type = lane_of(problem->dtype);
    pool_task task = !problem->is_logarithmic ? tasks[type][problem->mode]
                     : type == LANE_F32       ? log_sum_float
                                              : log_sum_double;
    double elements = (double)(problem->outer * problem->length * problem->inner);
    return pool_run(pool_threads_for(elements * (problem->is_logarithmic ? CYCLES_PER_LOGARITHM : CYCLES_PER_ELEMENT)),
                    problem->outer * divide_up(problem->inner, STRIP), task, (void *)problem);
}
