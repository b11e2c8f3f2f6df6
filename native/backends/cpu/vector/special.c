/* Loops over the special functions. The compiler vectorises those that are INLINED. */
#include "backends/cpu/vector/vector.h"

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
#define DEFINE_LOOP(type, arity, function)                                                                             \
    static void function##_##type(int64_t count, void *result, const void *const *args, unsigned uniform) {            \
        LOOP_##arity(type, function);                                                                                  \
    }

#define X(name, arity, function) DEFINE_LOOP(f32, arity, function) DEFINE_LOOP(f64, arity, function)
SPECIAL_PRIMITIVES(X)
#undef X

/* float32 needs fewer terms. In two passes, each chain of steps is short enough for the processor to overlap several.
 */
static void short_inverse_error(int64_t count, void *result, const void *const *args, unsigned uniform) {
    enum { BLOCK = 256 };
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

/* For float32, the power series of many arguments side by side. Terms past an argument's last leave its sum as it is,
 * so it does not depend on its neighbours. */
static void bessel_i_abreast(int64_t count, f32 y[], const void *const *args, unsigned uniform, bool is_scaled) {
    enum { BLOCK = 64, SERIES_REACH = 20 };
    for (int64_t first = 0; first < count; first += BLOCK) {
        double x[BLOCK], orders[BLOCK], squares[BLOCK], terms[BLOCK], sums[BLOCK], scales[BLOCK], most = 0;
        int64_t size = least(BLOCK, count - first);
        for (int64_t k = 0, i = first; k < size; k++, i++) {
            x[k] = ARGUMENT(f32, 0);
            orders[k] = ARGUMENT(f32, 1);
        }
        for (int64_t k = 0; k < size; k++) {
            squares[k] = fabs(x[k]) < SERIES_REACH ? x[k] * x[k] / 4 : 0;
            scales[k] = is_scaled ? -fabs(x[k]) : 0;
            terms[k] = sums[k] = 1;
        }
        for (int64_t k = 0; k < size; k++)
            most = squares[k] > most ? squares[k] : most;
        double bound = 1;
        for (int n = 1; bound > NEGLIGIBLE; n++) {
            double factors[] = {1.0 / (n * n), 1.0 / (n * (n + 1))};
            bound *= most * factors[0];
            for (int64_t k = 0; k < size; k++)
                sums[k] += terms[k] *= squares[k] * (orders[k] == 0 ? factors[0] : factors[1]);
        }
        kernels.primitives[OP_EXP][LANE_F64](size, scales, (const void *[]){scales}, 0);
        for (int64_t k = 0; k < size; k++)
            y[first + k] = (float)(fabs(x[k]) < SERIES_REACH ? sums[k] * scales[k] * (orders[k] == 0 ? 1 : x[k] / 2)
                                   : is_scaled               ? scaled_bessel_i(x[k], orders[k])
                                                             : bessel_i(x[k], orders[k]));
    }
}

static void short_bessel_i(int64_t count, void *result, const void *const *args, unsigned uniform) {
    bessel_i_abreast(count, result, args, uniform, false);
}

static void short_scaled_bessel_i(int64_t count, void *result, const void *const *args, unsigned uniform) {
    bessel_i_abreast(count, result, args, uniform, true);
}

void LEVELED(install_special)(kernel_table *table) {
#define X(name, arity, function)                                                                                       \
    table->primitives[OP_##name][LANE_F32] = function##_f32;                                                           \
    table->primitives[OP_##name][LANE_F64] = function##_f64;
    SPECIAL_PRIMITIVES(X)
#undef X
    table->primitives[OP_ERFINV][LANE_F32] = short_inverse_error;
    table->primitives[OP_BESSEL_I][LANE_F32] = short_bessel_i;
    table->primitives[OP_SCALED_BESSEL_I][LANE_F32] = short_scaled_bessel_i;
}
