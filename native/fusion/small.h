/* The short ways for a few host elements, where working out layouts would cost more than the op itself. */
#ifndef WICK_FUSION_SMALL_H
#define WICK_FUSION_SMALL_H

#include "boot/settings.h"
#include "core/tensor.h"

/* Whether an op on this many elements, if they are ready, is done at once. */
static inline bool is_done_at_once(const device *home, int64_t count) {
    return count <= STEP_ELEMENTS && home->table->routine.step && fusion_mode != WICK_FUSION_ALWAYS;
}

/* What an operand is converted to, for a primitive that computes in `dtype`. */
static inline wick_dtype operand_dtype(opcode op, wick_dtype dtype, const tensor *x, int position) {
    if (op == OP_WHERE && position == 0)
        return WICK_BOOL;
    /* As in PyTorch, a scalar keeps float32's precision in 16-bit products, powers and formulas. */
    bool arithmetic = op == OP_MUL || op == OP_DIV || op == OP_POW || (op > OP_WHERE && op < OP_EXP);
    return (dtype == WICK_FLOAT16 || dtype == WICK_BFLOAT16) && arithmetic && !x->ndim ? WICK_FLOAT32 : dtype;
}

static inline void begin_step(step_problem *problem, opcode op, wick_dtype dtype, int arity, int64_t count) {
    problem->op = op;
    problem->mode = OUTPUT_STORE;
    problem->dtype = dtype;
    problem->arity = arity;
    problem->uniform = 0;
    problem->count = count;
}

/* `constant` already fits `dtype`. */
static inline void describe_constant(step_problem *problem, int position, const lane_value *constant,
                                     wick_dtype dtype) {
    step_input *input = &problem->inputs[position];
    input->data = (const char *)constant;
    input->dtype = input->used_as = dtype_of_lane(lane_of(dtype));
    input->loop_count = 0;
    problem->uniform |= 1U << position;
}

/* The general way, through a draft. `elementwise` takes it unless the operands that have dimensions are small, ready
 * and lie alike. */
tensor *recorded_elementwise(call *c, opcode op, wick_dtype dtype, tensor *a, tensor *b, tensor *third);

/* Copies x's elements, if they are few, lie ready and in order, and take just that many bytes. Otherwise false. */
bool small_read(const call *c, const tensor *x, void *data, int64_t bytes);

/* Likewise for the soloist, which needs no call for it. `dtype` is the tensor's, or WICK_DTYPE_AUTO. */
bool small_read_solo(wick_tensor handle, wick_dtype dtype, void *data, int64_t bytes);

/* Likewise for a number, or a tensor of one element. */
bool small_item_solo(wick_operand handle, number *item);

#endif
