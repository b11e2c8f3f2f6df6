/* Loops over the basic primitives, conversions and narrowing, written as scalar code for the compiler to vectorise. */
#include <math.h>

#include "backends/cpu/vector/vector.h"
#include "backends/half.h"

#define MATH(function) _Generic(a + 0, float: function##f, default: function)

/* Short enough to be unrolled whole, so that the main loop has no set-up. */
enum { BLOCK = VECTOR_BYTES };

/* Defines the loop `name` around name_of(a, b, c), whose a has the type A, and whose b and c have the type B. An array
 * with numbers is common enough for code of its own. */
#define DEFINE_LOOP(name, arity, Result, A, B)                                                                         \
    static void name(int64_t count, void *to, const void *const *args, unsigned uniform) {                             \
        if (count <= 0)                                                                                                \
            return;                                                                                                    \
        Result *result = to;                                                                                           \
        const A *a = args[0];                                                                                          \
        const B *b = args[(arity) > 1], *c = args[(arity) - 1];                                                        \
        if ((arity) > 1 && uniform == (1U << (arity)) - 2) {                                                           \
            const B b0 = *b, c0 = *c;                                                                                  \
            for (; count >= BLOCK; count -= BLOCK, result += BLOCK, a += BLOCK)                                        \
                EACH(BLOCK, name##_of(a[i], b0, c0));                                                                  \
            EACH(count, name##_of(a[i], b0, c0));                                                                      \
            return;                                                                                                    \
        }                                                                                                              \
        SPREAD(A, a, 0)                                                                                                \
        SPREAD(B, b, (arity) > 1)                                                                                      \
        SPREAD(B, c, (arity) - 1)                                                                                      \
        for (; count >= BLOCK; count -= BLOCK, result += BLOCK, a += a_step, b += b_step, c += c_step)                 \
            EACH(BLOCK, name##_of(a[i], b[i], c[i]));                                                                  \
        EACH(count, name##_of(a[i], b[i], c[i]));                                                                      \
    }
#define EACH(count, value) INDEPENDENT for (int64_t i = 0; i < (count); i++) result[i] = value

/* A uniform argument is read from a block of copies, over and over. */
#define SPREAD(type, name, k)                                                                                          \
    words name##_copies[BLOCK / WIDTH(type)];                                                                          \
    int64_t name##_step = BLOCK;                                                                                       \
    if (uniform >> (k) & 1) {                                                                                          \
        UNROLLED for (int i = 0; i < BLOCK / WIDTH(type); i++) name##_copies[i] = repeat(name, sizeof(type));          \
        name = (const type *)name##_copies;                                                                            \
        name##_step = 0;                                                                                               \
    }

#define UNUSED __attribute__((unused))
#define DEFINE_ELEMENTWISE(name, arity, Result, A, B, Unsigned, body)                                                  \
    INLINE Result name##_of(A a, B b UNUSED, B c UNUSED) {                                                             \
        typedef B T UNUSED;                                                                                            \
        typedef Unsigned U UNUSED;                                                                                     \
        body                                                                                                           \
    }                                                                                                                  \
    DEFINE_LOOP(name, arity, Result, A, B)

/* IF_GIVEN(body)(macro, (arguments)) expands the macro, unless the body is NONE, whose comma puts OMIT second. */
#define NONE ~, OMIT
#define OMIT(...)
#define KEEP(macro, arguments) macro arguments
#define SECOND(first, second, ...) second
#define IF_GIVEN(...) SECOND(__VA_ARGS__, KEEP, ~)

#define TYPES_RULE_SAME(type) type, type, type
#define TYPES_RULE_COMPARE(type) i32, type, type
#define TYPES_RULE_SELECT(type) type, i32, type
#define DEFINE_WITH_TYPES(...) DEFINE_ELEMENTWISE(__VA_ARGS__)
#define DEFINE_FOR(name, arity, rule, type, Unsigned, ...)                                                             \
    IF_GIVEN(__VA_ARGS__)(DEFINE_WITH_TYPES, (name##_##type, arity, TYPES_##rule(type), Unsigned, __VA_ARGS__))

#define X(name, arity, rule, real, integer)                                                                            \
    DEFINE_FOR(name, arity, rule, i32, uint32_t, integer)                                                              \
    DEFINE_FOR(name, arity, rule, i64, uint64_t, integer)                                                              \
    DEFINE_FOR(name, arity, rule, f32, uint32_t, real)                                                                 \
    DEFINE_FOR(name, arity, rule, f64, uint64_t, real)
BASIC_PRIMITIVES(X)
#undef X

#define DEFINE_UNARY(name, Result, A, value) DEFINE_ELEMENTWISE(name, 1, Result, A, A, A, return value;)

#define DEFINE_CONVERSIONS(from, as_i32, as_i64)                                                                       \
    DEFINE_UNARY(from##_to_i32, i32, from, as_i32)                                                                     \
    DEFINE_UNARY(from##_to_i64, i64, from, as_i64)                                                                     \
    DEFINE_UNARY(from##_to_f32, f32, from, (float)a)                                                                   \
    DEFINE_UNARY(from##_to_f64, f64, from, (double)a)
#define TRUNCATED(type, limit) (type)(MATH(fabs)(a) < (limit) ? a : -(limit))
DEFINE_CONVERSIONS(i32, a, a)
DEFINE_CONVERSIONS(i64, (int32_t)a, a)
DEFINE_CONVERSIONS(f32, TRUNCATED(int32_t, 0x1p31F), TRUNCATED(int64_t, 0x1p63F))
DEFINE_CONVERSIONS(f64, TRUNCATED(int32_t, 0x1p31), TRUNCATED(int64_t, 0x1p63))

DEFINE_UNARY(narrow_uint8, i32, i32, (uint8_t)a)
DEFINE_UNARY(narrow_int8, i32, i32, (int8_t)a)
DEFINE_UNARY(narrow_int16, i32, i32, (int16_t)a)
DEFINE_UNARY(narrow_float16, f32, f32, float16_widen(float16_narrow(a)))
DEFINE_UNARY(narrow_bfloat16, f32, f32, bfloat16_widen(bfloat16_narrow(a)))

#define INSTALL(name, lane, loop) table->primitives[name][lane] = loop;
#define INSTALL_FOR(name, lane, loop, ...) IF_GIVEN(__VA_ARGS__)(INSTALL, (name, lane, loop))
#define INSTALL_CONVERSIONS(lane, from)                                                                                \
    table->convert[lane][LANE_I32] = from##_to_i32;                                                                    \
    table->convert[lane][LANE_I64] = from##_to_i64;                                                                    \
    table->convert[lane][LANE_F32] = from##_to_f32;                                                                    \
    table->convert[lane][LANE_F64] = from##_to_f64

void LEVELED(install_primitives)(kernel_table *table) {
#define X(name, arity, rule, real, integer)                                                                            \
    INSTALL_FOR(OP_##name, LANE_I32, name##_i32, integer)                                                              \
    INSTALL_FOR(OP_##name, LANE_I64, name##_i64, integer)                                                              \
    INSTALL_FOR(OP_##name, LANE_F32, name##_f32, real)                                                                 \
    INSTALL_FOR(OP_##name, LANE_F64, name##_f64, real)
    BASIC_PRIMITIVES(X)
#undef X
    INSTALL_CONVERSIONS(LANE_I32, i32);
    INSTALL_CONVERSIONS(LANE_I64, i64);
    INSTALL_CONVERSIONS(LANE_F32, f32);
    INSTALL_CONVERSIONS(LANE_F64, f64);
    table->narrow[WICK_UINT8] = narrow_uint8;
    table->narrow[WICK_INT8] = narrow_int8;
    table->narrow[WICK_INT16] = narrow_int16;
    table->narrow[WICK_INT32] = i32_to_i32;
    table->narrow[WICK_INT64] = i64_to_i64;
    table->narrow[WICK_FLOAT16] = narrow_float16;
    table->narrow[WICK_BFLOAT16] = narrow_bfloat16;
    table->narrow[WICK_FLOAT32] = f32_to_f32;
    table->narrow[WICK_FLOAT64] = f64_to_f64;
}
