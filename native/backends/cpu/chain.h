/* Chains. A run of cheap float32 steps keeps its running value in registers, a few vectors at a time, so that reading
 * memory, computing and writing overlap, and most intermediate values are never stored. */
#ifndef WICK_CPU_CHAIN_H
#define WICK_CPU_CHAIN_H

#include "backends/cpu/cpu.h"

/* X(primitive, its lane), for those that a chain can do. */
// clang-format off
#define UNARY_LINKS(X) X(NEG, F32) X(ABS, F32) X(SQRT, F32) X(CONVERT, I32)
#define BINARY_LINKS(X) \
    X(ADD, F32) X(SUB, F32) X(MUL, F32) X(DIV, F32) X(MAXIMUM, F32) X(MINIMUM, F32) \
    X(EQ, F32) X(NE, F32) X(LT, F32) X(LE, F32) X(AND, I32) X(OR, I32)
// clang-format on

/* The running value is the first argument of LINK_X, the second of the kind after that, and so on. */
typedef enum link_kind {
    LINK_NONE,
    LINK_TAKE, /* the operand becomes the running value */
    LINK_PUT,  /* and the reverse */
    LINK_WHERE,
    LINK_WHERE_SECOND,
    LINK_WHERE_THIRD, /* these three take their other operand from the next link, which does nothing else */
    LINK_MUL_ADD,     /* never in a chain, which has its two halves */
#define X(name, type) LINK_##name,
    UNARY_LINKS(X)
#undef X
#define X(name, type) LINK_##name, LINK_##name##_SECOND,
        BINARY_LINKS(X)
#undef X
} link_kind;

typedef struct chain_link {
    uint8_t kind;
    uint8_t slot; /* of its operand */
    bool is_uniform;
} chain_link;

enum { MOST_LINKS = 255 };

/* `slots` has the addresses of `count` dense lanes each, or of one for a uniform operand. */
typedef void (*chain_kernel)(int64_t count, const chain_link *links, int length, char *const *slots);

#endif
