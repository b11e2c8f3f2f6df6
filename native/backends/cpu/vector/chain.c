/* Runs chains. Each link gives the bits of its primitive's own loop. */
#include <math.h>

#include "backends/cpu/vector/extremes.h"

enum { HELD_VECTORS = VECTOR_BYTES == 64 ? 16 : 8, UNIFORM = 64 /* added to the kind of a link */ };

/* A link, for one tile. A uniform operand is copied, since the chain may reuse its buffer. */
typedef struct operand {
    char *data;
    int32_t kind;
    uint32_t uniform;
} operand;

INLINE words square_root(f32_vector a) {
#ifdef INTRINSIC
    return (words)INTRINSIC(sqrt_ps)(a);
#else
    return (words)(f32_vector){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
#endif
}

/* In terms of a and b, or of their bits x and y. */
#define DEFINE_LINK(name, value)                                                                                       \
    INLINE words link_##name(words x, __attribute__((unused)) words y) {                                               \
        __attribute__((unused)) f32_vector a = (f32_vector)x, b = (f32_vector)y;                                       \
        return (words)(value);                                                                                         \
    }
DEFINE_LINK(NEG, -a)
DEFINE_LINK(ABS, x & 0x7FFFFFFFU)
DEFINE_LINK(SQRT, square_root(a))
DEFINE_LINK(CONVERT, __builtin_convertvector((i32_vector)x, f32_vector))
DEFINE_LINK(ADD, a + b)
DEFINE_LINK(SUB, a - b)
DEFINE_LINK(MUL, (a) * (b))
DEFINE_LINK(DIV, a / b)
DEFINE_LINK(MAXIMUM, maximum_f32(a, b))
DEFINE_LINK(MINIMUM, minimum_f32(a, b))
DEFINE_LINK(EQ, (a == b) & 1)
DEFINE_LINK(NE, (a != b) & 1)
DEFINE_LINK(LT, (a < b) & 1)
DEFINE_LINK(LE, (a <= b) & 1)
DEFINE_LINK(AND, (x) & (y))
DEFINE_LINK(OR, x | y)

INLINE words choose(words condition, words yes, words no) {
#if VECTOR_BYTES == 64
    return (words)_mm512_mask_mov_epi32((__m512i)no, _mm512_test_epi32_mask((__m512i)condition, (__m512i)condition),
                                        (__m512i)yes);
#else
    return blend((words)(condition == 0), no, yes);
#endif
}

#define EACH UNROLLED for (int64_t i = 0; i < vectors; i++)
#define DENSE load_up_to(data + i * VECTOR_BYTES, bytes)
/* `value` is in terms of `held[i]` and `other`. */
#define CASES(kind, value)                                                                                             \
    case kind:                                                                                                         \
        EACH {                                                                                                         \
            words other = DENSE;                                                                                       \
            held[i] = value;                                                                                           \
        }                                                                                                              \
        break;                                                                                                         \
    case UNIFORM + (kind): {                                                                                           \
        words other = repeat(&link->uniform, 4);                                                                       \
        EACH held[i] = value;                                                                                          \
        break;                                                                                                         \
    }
/* Likewise with `last` from the next link, whose kind is UNIFORM or none. */
#define WHERE_CASES(own, value)                                                                                        \
    CASES(own, link[1].kind ? (value(repeat(&link[1].uniform, 4)))                                                     \
                            : (value(load_up_to(link[1].data + at + i * VECTOR_BYTES, bytes))))
#define AS_FIRST(last) choose(held[i], other, last)
#define AS_SECOND(last) choose(other, held[i], last)
#define AS_THIRD(last) choose(other, last, held[i])

/* The whole chain, for some vectors of which `bytes` each count, from `at` bytes into the operands. */
INLINE void run_links(const operand *link, const operand *end, int64_t at, int vectors, int64_t bytes) {
    words held[HELD_VECTORS];
    EACH held[i] = (words){0};
    for (; link < end; link++) {
        char *data = link->data + at;
        switch (link->kind) {
            CASES(LINK_TAKE, other)
            WHERE_CASES(LINK_WHERE, AS_FIRST)
            WHERE_CASES(LINK_WHERE_SECOND, AS_SECOND)
            WHERE_CASES(LINK_WHERE_THIRD, AS_THIRD)
#define X(name, type)                                                                                                  \
    case LINK_##name:                                                                                                  \
    case UNIFORM + LINK_##name:                                                                                        \
        EACH held[i] = link_##name(held[i], held[i]);                                                                  \
        break;
            UNARY_LINKS(X)
#undef X
#define X(name, type)                                                                                                  \
    CASES(LINK_##name, link_##name(held[i], other)) CASES(LINK_##name##_SECOND, link_##name(other, held[i]))
            BINARY_LINKS(X)
#undef X
        case LINK_PUT:
            EACH store_up_to(data + i * VECTOR_BYTES, held[i], bytes);
            break;
        default:
            break;
        }
    }
}

static void run(int64_t count, const chain_link *links, int length, char *const *slots) {
    operand operands[MOST_LINKS];
    for (int k = 0; k < length; k++) {
        char *data = slots[links[k].slot];
        operands[k] =
            (operand){data, links[k].kind + links[k].is_uniform * UNIFORM, links[k].is_uniform ? *(u32 *)data : 0};
    }
    const int64_t bytes = count * 4, vector = VECTOR_BYTES;
    int64_t at = 0;
    for (; at + HELD_VECTORS * vector <= bytes; at += HELD_VECTORS * vector)
        run_links(operands, operands + length, at, HELD_VECTORS, VECTOR_BYTES);
    for (; at + 4 * vector <= bytes; at += 4 * vector)
        run_links(operands, operands + length, at, 4, VECTOR_BYTES);
    for (; at < bytes; at += VECTOR_BYTES)
        run_links(operands, operands + length, at, 1, least(bytes - at, VECTOR_BYTES));
}

void LEVELED(install_chains)(kernel_table *table) {
    table->chain = run;
}
