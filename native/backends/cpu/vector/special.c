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

void LEVELED(install_special)(kernel_table *table) {
#define X(name, arity, function)                                                                                       \
    table->primitives[OP_##name][LANE_F32] = function##_f32;                                                           \
    table->primitives[OP_##name][LANE_F64] = function##_f64;
    SPECIAL_PRIMITIVES(X)
#undef X
    table->primitives[OP_ERFINV][LANE_F32] = short_inverse_error;
}
