/* Primitives whose portable bodies stay scalar: remainders, integer quotients, nextafter and frexp. Each has a vector
 * formula that is exact for all but rare arguments. A block that has one of those goes to the portable loop. */
#include <float.h>
#include <math.h>

#include "backends/cpu/vector/vector.h"

#ifdef INTRINSIC
enum { BLOCK = 64 };

/* name_of(a, b, &result) tells whether its result is right. */
#define DEFINE_LOOP(name, arity, type)                                                                                 \
    static primitive_loop portable_##name;                                                                             \
    static void name(int64_t count, void *result, const void *const *args, unsigned uniform) {                         \
        type copies[2][BLOCK], answers[BLOCK];                                                                         \
        for (int k = 0; k < 2; k++)                                                                                    \
            for (int i = 0; count > 0 && i < BLOCK; i++)                                                               \
                copies[k][i] = *(const type *)args[k % (arity)];                                                       \
        for (int64_t done = 0; done < count; done += BLOCK) {                                                          \
            const type *a = uniform & 1 ? copies[0] : (const type *)args[0] + done;                                    \
            const type *b = uniform & 2 || (arity) == 1 ? copies[1] : (const type *)args[1] + done;                    \
            int64_t size = least(BLOCK, count - done);                                                                 \
            int misses = 0;                                                                                            \
            for (int64_t i = 0; i < size; i++)                                                                         \
                misses += !name##_of(a[i], b[i], &answers[i]);                                                         \
            if (misses)                                                                                                \
                portable_##name(size, answers, (const void *[]){a, b}, 0);                                             \
            FOR_VECTORS(                                                                                               \
                size * (int64_t)sizeof(type), VECTOR_BYTES,                                                            \
                store_up_to((char *)((type *)result + done) + at, load_up_to((char *)answers + at, lanes), lanes));    \
        }                                                                                                              \
    }

/* Below `limit`, the rounded quotient is the true one or the next, and either leaves a remainder that is exact. */
#define DEFINE_REAL_LOOPS(type, Bits, suffix, limit)                                                                   \
    INLINE bool mod_##type##_of(type a, type b, type result[]) {                                                       \
        type divisor = fabs##suffix(b), quotient = trunc##suffix(fabs##suffix(a) / divisor);                           \
        type rest = fma##suffix(-quotient, divisor, fabs##suffix(a));                                                  \
        *result = copysign##suffix(rest < 0 ? rest + divisor : rest, a);                                               \
        return (quotient < (limit)) & (divisor < INFINITY);                                                            \
    }                                                                                                                  \
    INLINE bool nextafter_##type##_of(type a, type b, type result[]) {                                                 \
        union {                                                                                                        \
            type real;                                                                                                 \
            Bits bits;                                                                                                 \
        } next = {a == 0 ? copysign##suffix(0, b) : a};                                                                \
        next.bits += (a == 0) | ((a < b) == (a > 0)) ? 1 : (Bits) - 1;                                                 \
        *result = a == b ? b : next.real;                                                                              \
        return (a == a) & (b == b);                                                                                    \
    }                                                                                                                  \
    DEFINE_LOOP(mod_##type, 2, type)                                                                                   \
    DEFINE_LOOP(nextafter_##type, 2, type)
DEFINE_REAL_LOOPS(f32, uint32_t, f, 0x1p23F)
DEFINE_REAL_LOOPS(f64, uint64_t, , 0x1p52)

/* The parts of a normal number are in its bits. `LIMITS` is FLT or DBL. */
#define DEFINE_PART_LOOPS(type, Bits, LIMITS)                                                                          \
    INLINE bool split_##type(type a, type mantissa[], type exponent[]) {                                               \
        union {                                                                                                        \
            type real;                                                                                                 \
            Bits bits;                                                                                                 \
        } parts = {a};                                                                                                 \
        int32_t field = (int32_t)(parts.bits << 1 >> LIMITS##_MANT_DIG);                                               \
        int32_t power = a == 0 ? 0 : field + LIMITS##_MIN_EXP - 1;                                                     \
        parts.bits -= (Bits)power << (LIMITS##_MANT_DIG - 1);                                                          \
        *mantissa = parts.real;                                                                                        \
        *exponent = (type)power;                                                                                       \
        return (power >= LIMITS##_MIN_EXP) & (power <= LIMITS##_MAX_EXP);                                              \
    }                                                                                                                  \
    INLINE bool mantissa_##type##_of(type a, type spare, type result[]) {                                              \
        return split_##type(a, result, &spare);                                                                        \
    }                                                                                                                  \
    INLINE bool exponent_##type##_of(type a, type spare, type result[]) {                                              \
        return split_##type(a, &spare, result);                                                                        \
    }                                                                                                                  \
    DEFINE_LOOP(mantissa_##type, 1, type)                                                                              \
    DEFINE_LOOP(exponent_##type, 1, type)
DEFINE_PART_LOOPS(f32, uint32_t, FLT)
DEFINE_PART_LOOPS(f64, uint64_t, DBL)

/* A quotient of integers that float64 holds never rounds to a whole number that it is not. */
#define DEFINE_INTEGER_LOOPS(type, Unsigned, limit)                                                                    \
    INLINE bool div_##type##_of(type a, type b, type result[]) {                                                       \
        double quotient = (double)a / (double)b;                                                                       \
        bool fits = (fabs((double)a) < (limit)) & (b != 0);                                                            \
        *result = (type)(fits ? quotient : 0);                                                                         \
        return fits;                                                                                                   \
    }                                                                                                                  \
    INLINE bool mod_##type##_of(type a, type b, type result[]) {                                                       \
        bool fits = div_##type##_of(a, b, result);                                                                     \
        *result = (type)((Unsigned)a - (Unsigned) * result * (Unsigned)b);                                             \
        return fits;                                                                                                   \
    }                                                                                                                  \
    DEFINE_LOOP(div_##type, 2, type)                                                                                   \
    DEFINE_LOOP(mod_##type, 2, type)
DEFINE_INTEGER_LOOPS(i32, uint32_t, 0x1p31)
DEFINE_INTEGER_LOOPS(i64, uint64_t, 0x1p52)

#define REPLACE(op, lane, name) (portable_##name = table->primitives[op][lane], table->primitives[op][lane] = (name))

/* After the primitives. */
void LEVELED(install_division)(kernel_table *table) {
    REPLACE(OP_MOD, LANE_F32, mod_f32);
    REPLACE(OP_MOD, LANE_F64, mod_f64);
    REPLACE(OP_NEXTAFTER, LANE_F32, nextafter_f32);
    REPLACE(OP_NEXTAFTER, LANE_F64, nextafter_f64);
    REPLACE(OP_MANTISSA, LANE_F32, mantissa_f32);
    REPLACE(OP_MANTISSA, LANE_F64, mantissa_f64);
    REPLACE(OP_EXPONENT, LANE_F32, exponent_f32);
    REPLACE(OP_EXPONENT, LANE_F64, exponent_f64);
    REPLACE(OP_DIV, LANE_I32, div_i32);
    REPLACE(OP_DIV, LANE_I64, div_i64);
    REPLACE(OP_MOD, LANE_I32, mod_i32);
    REPLACE(OP_MOD, LANE_I64, mod_i64);
}
#else
/* Without a fused multiply-add, the portable loops stay. */
void LEVELED(install_division)(kernel_table *table) {
    (void)table;
}
#endif
