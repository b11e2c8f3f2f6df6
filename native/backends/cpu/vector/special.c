/* Loops over the functions that are worked in double precision. The compiler vectorises those that are INLINED. */
#include "backends/cpu/vector/vector.h"

#include "backends/cpu/vector/singles.h"
#include "backends/special/bessel.h"
#include "backends/special/error.h"
#include "backends/special/incomplete_gamma.h"
#include "backends/special/polynomials.h"

#define ARGUMENT(type, k) ((const type *)args[k])[uniform >> (k) & 1 ? 0 : i]

#define EACH(type, value) INDEPENDENT for (int64_t i = 0; i < count; i++)((type *)result)[i] = (type)(value)

/* The one argument of a loop. If that is uniform, copies of it go where the results will. */
#define DEFINE_SPREAD(type)                                                                                            \
    static const type *spread_##type(int64_t count, void *result, const type x[], unsigned uniform) {                  \
        if (!(uniform & 1))                                                                                            \
            return x;                                                                                                  \
        type only = *x;                                                                                                \
        EACH(type, only);                                                                                              \
        return result;                                                                                                 \
    }
DEFINE_SPREAD(f32)
DEFINE_SPREAD(f64)

#define LOOP_1(type, function)                                                                                         \
    const type *x = spread_##type(count, result, args[0], uniform);                                                    \
    EACH(type, function(x[i]))
#define LOOP_2(type, function) EACH(type, function(ARGUMENT(type, 0), ARGUMENT(type, 1)))
#define LOOP_3(type, function) EACH(type, function(ARGUMENT(type, 0), ARGUMENT(type, 1), ARGUMENT(type, 2)))
#define DEFINE_LOOP(name, type, arity, function)                                                                       \
    static void name(int64_t count, void *result, const void *const *args, unsigned uniform) {                         \
        LOOP_##arity(type, function);                                                                                  \
    }

// clang-format off
/* X(primitive, arity, function): what float32 lanes use in place of the row's own function. */
#define SHORT(X) \
    X(EXPM1, 1, short_expm1) X(SINH, 1, short_sinh) X(COSH, 1, short_cosh) X(ERFC, 1, short_erfc) \
    X(NDTR, 1, short_normal_integral)

/* X(primitive, lane, its type, test, function): an INLINED function for the arguments that pass the test. */
#define MOSTLY(X) \
    X(NDTRI, F32, f32, is_inner_probability, inner_normal_quantile) \
    X(NDTRI, F64, f64, is_inner_probability, inner_normal_quantile) \
    X(BESSEL_J0, F32, f32, is_near_for_j, near_j0) X(BESSEL_J1, F32, f32, is_near_for_j, near_j1) \
    X(BESSEL_Y0, F32, f32, is_near_for_y, near_y0) X(BESSEL_Y1, F32, f32, is_near_for_y, near_y1)
// clang-format on

#define X(name, arity, function)                                                                                       \
    DEFINE_LOOP(name##_f32, f32, arity, function) DEFINE_LOOP(name##_f64, f64, arity, function)
SPECIAL_PRIMITIVES(X)
#undef X

#define X(name, arity, function) DEFINE_LOOP(short_##name, f32, arity, function)
SHORT(X)
#undef X

enum { BLOCK = 256 };

/* The other arguments go to the row's own loop, one by one. */
#define X(name, lane, type, test, function)                                                                            \
    static void mostly_##name##_##type(int64_t count, void *result, const void *const *args, unsigned uniform) {       \
        const type *x = spread_##type(count, result, args[0], uniform);                                                \
        type kept[BLOCK];                                                                                              \
        for (type *y = result; count > 0; count -= BLOCK, x += BLOCK, y += BLOCK) {                                    \
            int64_t size = least(count, BLOCK), misses = size;                                                         \
            INDEPENDENT for (int64_t i = 0; i < size; i++) {                                                           \
                kept[i] = x[i];                                                                                        \
                misses -= test(kept[i]);                                                                               \
                y[i] = (type)function(kept[i]);                                                                        \
            }                                                                                                          \
            for (int64_t i = 0; misses && i < size; i++)                                                               \
                if (!test(kept[i]))                                                                                    \
                    name##_##type(1, &y[i], (const void *[]){&kept[i]}, 0);                                            \
        }                                                                                                              \
    }
MOSTLY(X)
#undef X

/* float32 needs fewer terms. In two passes, each chain of steps is short enough for the processor to overlap several.
 */
static void short_inverse_error(int64_t count, void *result, const void *const *args, unsigned uniform) {
    double roots[BLOCK];
    const f32 *x = spread_f32(count, result, args[0], uniform);
    f32 *y = result;
    for (; count > 0; count -= BLOCK, x += BLOCK, y += BLOCK) {
        int64_t size = least(count, BLOCK);
        for (int64_t i = 0; i < size; i++)
            roots[i] = inverse_error_root((1.0 - x[i]) * (1.0 + x[i]));
        INDEPENDENT for (int64_t i = 0; i < size; i++) y[i] =
            (float)inverse_error_of(x[i], roots[i] * fit_erfinv_single(1 / roots[i]));
    }
}

/* Inlined, GCC would jam two steps into one loop, which it cannot vectorise. */
__attribute__((noinline)) static void step_abreast(int64_t count, double current[], double previous[], const double x[],
                                                   const double degrees[], int kind, int k) {
    double factors[4];
    recurrence_factors(kind, k, factors);
    INDEPENDENT for (int64_t i = 0; i < count; i++) {
        double last = current[i], next = next_polynomial(x[i], factors, last, previous[i]);
        previous[i] = last;
        current[i] = k + 1 <= degrees[i] ? next : last;
    }
}

/* The recurrence for many arguments side by side, which gives the bits that each gets alone. */
static void recur_abreast(int64_t count, double current[], const double x[], const double degrees[], int kind) {
    double previous[BLOCK];
    int most = 0;
    for (int64_t i = 0; i < count; i++) {
        int degree = (int)(degrees[i] > 0 ? degrees[i] : 0);
        most = degree > most ? degree : most;
        previous[i] = 0;
        current[i] = degrees[i] > -1;
    }
    for (int k = 0; k < most; k++)
        step_abreast(count, current, previous, x, degrees, kind, k);
}

/* A block that has a high degree goes to the row's own loop. */
#define DEFINE_POLYNOMIALS(type)                                                                                       \
    static void polynomials_##type(int64_t count, void *result, const void *const *args, unsigned uniform) {           \
        const type *x = args[0], *n = args[1], *family = args[2];                                                      \
        for (type *y = result; count > 0; count -= BLOCK, y += BLOCK) {                                                \
            double places[BLOCK], degrees[BLOCK], values[BLOCK];                                                       \
            int64_t size = least(count, BLOCK), lows = 0;                                                              \
            for (int64_t i = 0; i < size; i++) {                                                                       \
                places[i] = unshifted(x[uniform & 1 ? 0 : i], *family);                                                \
                degrees[i] = n[uniform & 2 ? 0 : i];                                                                   \
                lows += is_low_degree(degrees[i]);                                                                     \
            }                                                                                                          \
            if (lows == size && uniform & 4) {                                                                         \
                recur_abreast(size, values, places, degrees, unshifted_kind(*family));                                 \
                for (int64_t i = 0; i < size; i++)                                                                     \
                    y[i] = (type)values[i];                                                                            \
            } else {                                                                                                   \
                POLYNOMIAL_##type(size, y, (const void *[]){x, n, family}, uniform);                                   \
            }                                                                                                          \
            x += uniform & 1 ? 0 : size;                                                                               \
            n += uniform & 2 ? 0 : size;                                                                               \
            family += uniform & 4 ? 0 : size;                                                                          \
        }                                                                                                              \
    }
DEFINE_POLYNOMIALS(f32)
DEFINE_POLYNOMIALS(f64)

/* After the math primitives. */
void LEVELED(install_special)(kernel_table *table) {
#define X(name, arity, function)                                                                                       \
    table->primitives[OP_##name][LANE_F32] = name##_f32;                                                               \
    table->primitives[OP_##name][LANE_F64] = name##_f64;
    SPECIAL_PRIMITIVES(X)
#undef X
#define X(name, ...) table->primitives[OP_##name][LANE_F32] = short_##name;
    SHORT(X)
#undef X
#define X(name, lane, type, ...) table->primitives[OP_##name][LANE_##lane] = mostly_##name##_##type;
    MOSTLY(X)
#undef X
    table->primitives[OP_POLYNOMIAL][LANE_F32] = polynomials_f32;
    table->primitives[OP_POLYNOMIAL][LANE_F64] = polynomials_f64;
    table->primitives[OP_ERFINV][LANE_F32] = short_inverse_error;
}
