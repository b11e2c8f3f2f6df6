/* Loops over the special functions. The compiler vectorises those that are INLINED. */
#include "backends/cpu/vector/vector.h"

#include "backends/special/bessel.h"
#include "backends/special/error.h"
#include "backends/special/incomplete_gamma.h"
#include "backends/special/polynomials.h"

#define ARGUMENT(type, k) ((const type *)args[k])[uniform >> (k) & 1 ? 0 : i]

/* Both lanes share one copy of a function of one argument, and pass through doubles in blocks. */
enum { BLOCK = 64 };

typedef void (*block_function)(double *values, int64_t count);

#define DEFINE_BLOCKS(type)                                                                                            \
    static void in_blocks_##type(block_function function, int64_t count, type result[], const type x[], bool same) {   \
        _Alignas(WIDEST_VECTOR) double values[BLOCK];                                                                  \
        for (int64_t done = 0; done < count; done += BLOCK) {                                                          \
            int64_t size = least(BLOCK, count - done);                                                                 \
            for (int64_t i = 0; i < size; i++)                                                                         \
                values[i] = same ? x[0] : x[done + i];                                                                 \
            function(values, size);                                                                                    \
            for (int64_t i = 0; i < size; i++)                                                                         \
                result[done + i] = (type)values[i];                                                                    \
        }                                                                                                              \
    }
DEFINE_BLOCKS(f32)
DEFINE_BLOCKS(f64)

#define BLOCK_1(function)                                                                                              \
    static void function##_block(double *values, int64_t count) {                                                      \
        for (int64_t i = 0; i < count; i++)                                                                            \
            values[i] = function(values[i]);                                                                           \
    }
#define BLOCK_2(function)
#define BLOCK_3(function)

#define EACH(type, value)                                                                                              \
    for (int64_t i = 0; i < count; i++)                                                                                \
    ((type *)result)[i] = (type)(value)
#define LOOP_1(type, function) in_blocks_##type(function##_block, count, result, args[0], uniform & 1)
#define LOOP_2(type, function) EACH(type, function(ARGUMENT(type, 0), ARGUMENT(type, 1)))
#define LOOP_3(type, function) EACH(type, function(ARGUMENT(type, 0), ARGUMENT(type, 1), ARGUMENT(type, 2)))
#define DEFINE_LOOP(type, arity, function)                                                                             \
    static void function##_##type(int64_t count, void *result, const void *const *args, unsigned uniform) {            \
        LOOP_##arity(type, function);                                                                                  \
    }

#define X(name, arity, function)                                                                                       \
    BLOCK_##arity(function) DEFINE_LOOP(f32, arity, function) DEFINE_LOOP(f64, arity, function)
SPECIAL_PRIMITIVES(X)
#undef X

void LEVELED(install_special)(kernel_table *table) {
#define X(name, arity, function)                                                                                       \
    table->primitives[OP_##name][LANE_F32] = function##_f32;                                                           \
    table->primitives[OP_##name][LANE_F64] = function##_f64;
    SPECIAL_PRIMITIVES(X)
#undef X
}
