/* Loops over the math primitives. Every element goes through the same vector code, so it gets the same bits. */
#include <math.h>

#include "backends/cpu/vector/vector.h"

#ifdef WICK_SLEEF
#include <sleef.h>

/* The variants whose result in one lane does not depend on the others. */
#if VECTOR_BYTES == 64
#define SLEEF_f32(function, error) Sleef_finz_##function##f16_##error##avx512f
#define SLEEF_f64(function, error) Sleef_finz_##function##d8_##error##avx512f
#elif VECTOR_BYTES == 32
#define SLEEF_f32(function, error) Sleef_finz_##function##f8_##error##avx2
#define SLEEF_f64(function, error) Sleef_finz_##function##d4_##error##avx2
#else
#define SLEEF_f32(function, error) Sleef_cinz_##function##f4_##error##sse2
#define SLEEF_f64(function, error) Sleef_cinz_##function##d2_##error##sse2
#endif
#define SLEEF_EXPANDED(type, function, error) SLEEF_##type(function, error)
#define SLEEF(type, function) SLEEF_EXPANDED(type, function, PICK(ERROR_##function, u10))

/* PICK(name, usual) is what a macro of that name gives after its comma, or `usual` if there is no such macro. */
#define PICK(name, usual) PICK_SECOND(name, usual, ~)
#define PICK_SECOND(first, second, ...) second
#define ERROR_erfc ~, u15
#define ERROR_hypot ~, u05
#endif

typedef words (*vector_function)(words a, words b);

INLINE void map(int64_t bytes, char *result, const void *const *args, unsigned uniform, int arity, int size,
                vector_function function) {
    /* A uniform argument is read from a vector of copies, over and over. */
    words copies[2];
    const char *next[2];
    int64_t steps[2];
    UNROLLED for (int k = 0; k < 2; k++) {
        bool is_uniform = k >= arity || uniform >> k & 1;
        if (is_uniform)
            copies[k] = k < arity ? repeat(args[k], size) : (words){0};
        next[k] = is_uniform ? (const char *)&copies[k] : args[k];
        steps[k] = is_uniform ? 0 : VECTOR_BYTES;
    }
    for (; bytes >= VECTOR_BYTES; bytes -= VECTOR_BYTES, result += VECTOR_BYTES) {
        store(result, function(load(next[0]), load(next[1])));
        next[0] += steps[0];
        next[1] += steps[1];
    }
    if (bytes > 0)
        store_part(result, function(load_part(next[0], bytes), load_part(next[1], bytes)), bytes);
}

#define DEFINE_LOOP(name, arity, type, function)                                                                       \
    static void name(int64_t count, void *result, const void *const *args, unsigned uniform) {                         \
        map(count * (int64_t)sizeof(type), result, args, uniform, arity, sizeof(type), function);                      \
    }

#define CALL_1(function, a, b) ((void)(b), function(a))
#define CALL_2(function, a, b) function(a, b)

#ifdef WICK_SLEEF
/* SLEEF overflows early in these functions, so past these magnitudes (for float32, for float64) libm takes over. */
#define REACH_sinh ~, (88, 709)
#define REACH_cosh ~, (88, 709)
#define REACH_asinh ~, (1e19, 1e154)
#define REACH_acosh ~, (1e19, 1e154)
#define REACH_log1p ~, (1e38, 1e307)
#ifndef INTRINSIC
/* Without a fused multiply-add, this one loses digits when its result is tiny. */
#define REACH_atan2 ~, (0, 0)
#endif
#define REACH_OF_f32(narrow, wide) (float)(narrow)
#define REACH_OF_f64(narrow, wide) (wide)
#define APPLY(macro, arguments) macro arguments
#define REACH(type, function) APPLY(REACH_OF_##type, PICK(REACH_##function, (INFINITY, INFINITY)))
#define FIRST_TRY(type, function, arity, a, b) CALL_##arity(SLEEF(type, function), a, b)
#define NEEDS_LIBM(type, function, a) (((a) > REACH(type, function)) | ((a) < -REACH(type, function)))
#define ANY_NEEDS_LIBM(type, function, a)                                                                              \
    (REACH(type, function) < INFINITY && any_set((words)NEEDS_LIBM(type, function, a)))
#else
#define FIRST_TRY(type, function, arity, a, b) (a)
#define NEEDS_LIBM(type, function, a) true
#define ANY_NEEDS_LIBM(type, function, a) true
#endif

#define DEFINE_FUNCTION(arity, type, function)                                                                         \
    INLINE words function##_of_##type(words x, words y) {                                                              \
        type##_vector a = (type##_vector)x, b = (type##_vector)y, result = FIRST_TRY(type, function, arity, a, b);     \
        if (ANY_NEEDS_LIBM(type, function, a))                                                                         \
            _Pragma("GCC unroll 1") for (int i = 0; i < WIDTH(type); i++) {                                            \
                if (NEEDS_LIBM(type, function, a[i]))                                                                  \
                    result[i] = (type)CALL_##arity(function, (double)a[i], (double)b[i]);                              \
            }                                                                                                          \
        return (words)result;                                                                                          \
    }                                                                                                                  \
    DEFINE_LOOP(function##_##type, arity, type, function##_of_##type)
#define X(name, arity, function) DEFINE_FUNCTION(arity, f32, function) DEFINE_FUNCTION(arity, f64, function)
LIBRARY_PRIMITIVES(X)
#undef X

#ifdef INTRINSIC
#include "backends/cpu/vector/approximations.h"

#define APPROXIMATED(X) X(EXP, exp) X(LOG, log) X(LOG1P, log1p) X(TANH, tanh) X(ERF, erf)
#else
#define APPROXIMATED(X)
#endif

#define X(name, function)                                                                                              \
    INLINE words own_##function##_of(words x, words y) {                                                               \
        return (words)CALL_1(approximate_##function, (f32_vector)x, y);                                                \
    }                                                                                                                  \
    DEFINE_LOOP(own_##function, 1, f32, own_##function##_of)
APPROXIMATED(X)
#undef X

/* In float64 the squares neither overflow nor round. An infinity wins even over a NaN. */
INLINE words widened_hypot_of(words x, words y) {
    f32_vector a = (f32_vector)x, b = (f32_vector)y, result;
    _Pragma("GCC unroll 1") for (int i = 0; i < WIDTH(f32); i++) {
        float root = (float)sqrt((double)a[i] * a[i] + (double)b[i] * b[i]);
        result[i] = fabsf(a[i]) == INFINITY || fabsf(b[i]) == INFINITY ? INFINITY : root;
    }
    return (words)result;
}
DEFINE_LOOP(widened_hypot, 2, f32, widened_hypot_of)

void LEVELED(install_math)(kernel_table *table) {
#define X(name, arity, function)                                                                                       \
    table->primitives[OP_##name][LANE_F32] = function##_f32;                                                           \
    table->primitives[OP_##name][LANE_F64] = function##_f64;
    LIBRARY_PRIMITIVES(X)
#undef X
#define X(name, function) table->primitives[OP_##name][LANE_F32] = own_##function;
    APPROXIMATED(X)
#undef X
    table->primitives[OP_HYPOT][LANE_F32] = widened_hypot;
}
