/* A program: elementwise steps over one iteration space, which a back end runs as one loop or kernel. Copies, casts,
 * fills, reductions, gathers and scatters are all programs. */
#ifndef WICK_BACKENDS_PROGRAM_H
#define WICK_BACKENDS_PROGRAM_H

#include <stdbool.h>
#include <stdint.h>

#include <wick/base.h>

#include "backends/primitives.h"

enum { PROGRAM_MAX_STEPS = 128, PROGRAM_MAX_INPUTS = 16, PROGRAM_MAX_CONSTANTS = 48, PROGRAM_MAX_OUTPUTS = 6 };

/* The types that steps compute in. Narrower dtypes widen on load; a bool loads as `byte != 0`. */
typedef enum lane { LANE_I32, LANE_I64, LANE_F32, LANE_F64, LANE_COUNT } lane;

static inline lane lane_of(wick_dtype dtype) {
    static const uint8_t lanes[] = {LANE_I32, LANE_I32, LANE_I32, LANE_I32, LANE_I32,
                                    LANE_I64, LANE_F32, LANE_F32, LANE_F32, LANE_F64};
    return (lane)lanes[dtype];
}

/* The dtype that holds a lane as it is. */
static inline wick_dtype dtype_of_lane(lane type) {
    static const wick_dtype dtypes[] = {WICK_INT32, WICK_INT64, WICK_FLOAT32, WICK_FLOAT64};
    return dtypes[type];
}

/* Whether steps compute in this very type, with nothing to round or wrap after each. */
static inline bool is_lane_dtype(wick_dtype dtype) {
    return (1U << WICK_INT32 | 1U << WICK_INT64 | 1U << WICK_FLOAT32 | 1U << WICK_FLOAT64) >> dtype & 1;
}

static inline int dtype_size(wick_dtype dtype) {
    static const uint8_t sizes[] = {1, 1, 1, 2, 4, 8, 2, 2, 4, 8};
    return sizes[dtype];
}

/* A value of any lane. The bytes that its lane does not use are zero. */
typedef union lane_value {
    int64_t i64;
    int32_t i32;
    float f32;
    double f64;
} lane_value;

/* What OP_BOUND gives for a bad index. Adding up to WICK_MAX_DIMS offsets to it leaves it negative. */
#define OFFSET_NOWHERE (-((int64_t)1 << 58))

/* Step i defines register i, from the registers in `args`. Below, `input` means inputs[step.source]. */
typedef enum opcode {
    OP_CONSTANT, /* constants[step.source] */
    OP_LOAD,     /* the input's element */
    OP_POSITION, /* int64: the sum of coordinate * stride over an input that has no data */
    OP_GATHER,   /* the element args[0] (int64) places after the input's; 0, with no read, if args[0] is negative */
    /* int64: args[0] * args[2] if 0 <= args[0] < args[1]. Otherwise OFFSET_NOWHERE, and the program reports a
     * WICK_ERROR_INDEX with its name, args[0] and args[1]. */
    OP_BOUND,
    /* args[0], of lane `operand`, as a `result`. Reals truncate; NaN and those out of range give the least integer. */
    OP_CONVERT,
    /* args[0] rounded (to nearest even) or wrapped to the dtype step.source, in the same lane. Never a bool. */
    OP_NARROW,
#define X(name, ...) OP_##name,
    BASIC_PRIMITIVES(X) MATH_PRIMITIVES(X)
#undef X
        OP_COUNT
} opcode;

static inline bool is_comparison(opcode op) {
    return op >= OP_EQ && op <= OP_LE;
}

/* Whether a primitive's result fits any dtype that its arguments fit. */
static inline bool needs_no_rounding(opcode op, lane type) {
    bool keeps_digits = op == OP_NEG || op == OP_ABS || op == OP_COPYSIGN;
    return (op >= OP_MAXIMUM && op <= OP_XOR) || (op >= OP_EQ && op <= OP_WHERE) || (keeps_digits && type == LANE_F32);
}

typedef struct step {
    uint8_t op;      /* an opcode */
    uint8_t operand; /* the lane T of a primitive */
    uint8_t result;  /* the register's lane */
    uint8_t source;
    uint8_t arity;
    uint8_t args[3]; /* 0 past `arity`, so that steps can be hashed and compared as bytes */
} step;

/* The element at coordinates i lies sum(i[d] * strides[d]) elements after `data`. Strides are never negative. Host
 * memory that a user wrapped may have no alignment at all. */
typedef struct program_array {
    void *data;
    wick_dtype dtype;
    int64_t strides[WICK_MAX_DIMS];
} program_array;

typedef enum output_mode {
    /* Each point has an element of its own. The register already fits the dtype, so nothing needs rounding. */
    OUTPUT_STORE,
    /* Dimensions with stride 0 are reduced, and the result overwrites the element. The dtype is the lane's own. A sum
     * is pairwise or as accurate, the extremes keep NaN, and the same program always gives the same bits. */
    OUTPUT_SUM,
    OUTPUT_PRODUCT,
    OUTPUT_MAX,
    OUTPUT_MIN,
    /* Writes, or adds to, the element that lies register `offset` (int64) places on, unless that is negative. Points
     * may share an element, but only if they differ in just the dimensions with stride 0, or the array overlaps itself.
     * For an add, the dtype is the lane's own. */
    OUTPUT_SCATTER,
    OUTPUT_SCATTER_ADD
} output_mode;

typedef struct program_output {
    program_array array;
    uint8_t mode;   /* an output_mode; only outputs[0] may have another than OUTPUT_STORE */
    uint8_t value;  /* the register to write; two outputs may name the same one */
    uint8_t offset; /* for a scatter */
} program_output;

/* The space is never empty, has at least one dimension, and is ordered with the densest dimension last. Each step
 * rounds by itself (no contraction), and gives the same bits wherever its element lies in whatever program.
 *
 * An OUTPUT_STORE may overwrite an input that has the same data, element size and strides. Then no step after its
 * register, and no other output, uses that input's OP_LOAD register. Nothing else overlaps. */
typedef struct program {
    const char *name; /* the op that asked, for messages; lives as long as the process */
    int ndim, step_count, input_count, constant_count, output_count;
    int64_t shape[WICK_MAX_DIMS];
    step steps[PROGRAM_MAX_STEPS];
    lane_value constants[PROGRAM_MAX_CONSTANTS];
    program_array inputs[PROGRAM_MAX_INPUTS];
    program_output outputs[PROGRAM_MAX_OUTPUTS];
} program;

#endif
