#include "fusion/small.h"

#include <string.h>

#include "core/arguments.h"
#include "diagnostics/spans.h"
#include "fusion/fusion.h"

/* Each arity gets code of its own, with no loops over the operands. */
#define INLINE __attribute__((always_inline)) static inline
#define APART __attribute__((noinline)) static
#define EACH_OPERAND(i, arity) _Pragma("GCC unroll 3") for (int i = 0; i < (arity); i++)

/* A storage's value until `end_look`. Within a step of a solo nothing can change, so that takes no reference. */
INLINE value *begin_look(storage *store, const presence *alone) {
    return alone ? store->current : storage_value(store);
}

INLINE void end_look(value *source, const presence *alone) {
    if (!alone)
        release(source);
}

/* NULL unless the elements are there, and no copy from a GPU is on its way to them. */
INLINE const char *ready_elements(const value *source, int64_t offset_bytes) {
    const char *data = value_data(source);
    return data && !source->transfers ? data + offset_bytes : NULL;
}

/* The operand that has the result's shape and strides, if all will do. */
INLINE const tensor *leader(tensor *const *operands, int arity) {
    const tensor *lead = NULL;
    EACH_OPERAND(i, arity) {
        const tensor *x = operands[i];
        if (!x->store)
            continue;
        if (lead && x->home != lead->home)
            return NULL;
        if (!lead || !lead->ndim)
            lead = x;
        else if (x->ndim && !same_layout(x, lead))
            return NULL;
    }
    return lead && lead->numel && is_done_at_once(lead->home, lead->numel) && is_compact(lead) ? lead : NULL;
}

/* False, with nothing written, if an operand is not ready or the step fails. */
INLINE bool run_step(opcode op, wick_dtype dtype, value *result, tensor *const *operands, int arity,
                     const presence *alone) {
    step_problem problem;
    value *sources[3];
    lane_value constants[3];
    const void *arguments[3];
    bool is_ready = true, converts = !is_lane_dtype(result->dtype) || op <= OP_NARROW;
    begin_step(&problem, op, result->dtype, arity, result->size);
    problem.result = value_data(result);
    EACH_OPERAND(i, arity) {
        const tensor *x = operands[i];
        const value *source = sources[i] = x->store ? begin_look(x->store, alone) : NULL;
        step_input *input = &problem.inputs[i];
        wick_dtype used_as = operand_dtype(op, dtype, x, i);
        if (source && !source->is_uniform) {
            input->data = ready_elements(source, x->offset * dtype_size(x->dtype));
            input->dtype = x->dtype;
            input->used_as = used_as;
            input->loop_count = 0;
            problem.uniform |= (unsigned)!x->ndim << i;
            is_ready &= input->data != NULL;
            converts |= x->dtype != dtype || used_as != dtype;
        } else {
            constants[i] = source ? uniform_as(source, used_as) : number_to_lane(x->constant, used_as);
            describe_constant(&problem, i, &constants[i], used_as);
        }
        arguments[i] = input->data;
    }
    const backend *table = result->home->table;
    primitive_loop loop = converts ? NULL : table->loops[op][lane_of(dtype)];
    if (is_ready && loop)
        loop(problem.count, problem.result, arguments, problem.uniform);
    else if (is_ready)
        is_ready = table->routine.step(&problem);
    EACH_OPERAND(i, arity) {
        end_look(sources[i], alone);
    }
    return is_ready;
}

INLINE tensor *compute(call *c, opcode op, wick_dtype dtype, tensor *a, tensor *b, tensor *third, int arity) {
    tensor *const operands[] = {a, b, third};
    const tensor *lead = leader(operands, arity);
    value *result = lead ? value_new_buffer(c, lead->home, is_comparison(op) ? WICK_BOOL : dtype, lead->numel) : NULL;
    if (result) {
        presence *alone = solo_begin();
        bool is_done = alone ? run_step(op, dtype, result, operands, arity, alone)
                             : run_step(op, dtype, result, operands, arity, NULL);
        if (alone)
            solo_end(alone);
        if (is_done)
            return tensor_shaped_like(c, result, lead);
        release(result);
    }
    return recorded_elementwise(c, op, dtype, a, b, third);
}

APART tensor *unary(call *c, opcode op, wick_dtype dtype, tensor *a) {
    return compute(c, op, dtype, a, NULL, NULL, 1);
}

APART tensor *binary(call *c, opcode op, wick_dtype dtype, tensor *a, tensor *b) {
    return compute(c, op, dtype, a, b, NULL, 2);
}

APART tensor *ternary(call *c, opcode op, wick_dtype dtype, tensor *a, tensor *b, tensor *third) {
    return compute(c, op, dtype, a, b, third, 3);
}

tensor *elementwise(call *c, opcode op, wick_dtype dtype, tensor *a, tensor *b, tensor *third) {
    if (failed(c))
        return &placeholder;
    return third ? ternary(c, op, dtype, a, b, third) : b ? binary(c, op, dtype, a, b) : unary(c, op, dtype, a);
}

INLINE bool copy_out(const tensor *x, void *data, int64_t bytes, const presence *alone) {
    int size = dtype_size(x->dtype);
    if (!x->is_contiguous || !x->numel || x->numel > STEP_ELEMENTS || !x->home->table->is_host ||
        bytes != x->numel * size || !data)
        return false;
    value *source = begin_look(x->store, alone);
    const char *elements = ready_elements(source, x->offset * size);
    if (elements)
        memmove(data, elements, (size_t)bytes);
    end_look(source, alone);
    return elements != NULL;
}

bool small_read(const call *c, const tensor *x, void *data, int64_t bytes) {
    return !failed(c) && !c->is_observed && copy_out(x, data, bytes, NULL);
}

bool small_read_solo(wick_tensor handle, wick_dtype dtype, void *data, int64_t bytes) {
    presence *alone = current_observers() ? NULL : solo_begin();
    if (!alone)
        return false;
    const tensor *x = (const tensor *)handle_peek(handle, &tensor_class);
    bool is_done = x && (dtype == x->dtype || dtype == WICK_DTYPE_AUTO) && copy_out(x, data, bytes, alone);
    solo_end(alone);
    return is_done;
}

bool small_item_solo(wick_operand handle, number *item) {
    presence *alone = current_observers() ? NULL : solo_begin();
    if (!alone)
        return false;
    const tensor *x = (const tensor *)handle_peek(handle, NULL);
    lane_value element;
    bool is_done = true;
    if (x && is_number(x))
        *item = x->constant;
    else if (x && is_a(x, &tensor_class) && copy_out(x, &element, dtype_size(x->dtype), alone))
        *item = number_load(&element, x->dtype);
    else
        is_done = read_immediate(handle, item);
    solo_end(alone);
    return is_done;
}
