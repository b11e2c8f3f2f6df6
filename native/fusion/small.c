#include "fusion/small.h"

#include <string.h>

#include "boot/settings.h"
#include "diagnostics/spans.h"
#include "fusion/fusion.h"

/* Each arity gets code of its own, with no loops over the operands. */
#define INLINE __attribute__((always_inline)) static inline
#define APART __attribute__((noinline)) static
#define EACH_OPERAND(i, arity) _Pragma("GCC unroll 2") for (int i = 0; i < (arity); i++)

INLINE bool is_small(const tensor *x) {
    return x->is_contiguous && x->numel && x->numel <= x->home->table->eager_elements && x->home->table->is_host;
}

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

/* The operand that has the result's shape, if all will do. */
INLINE const tensor *leader(wick_dtype dtype, tensor *const *operands, int arity) {
    const tensor *lead = NULL;
    EACH_OPERAND(i, arity) {
        const tensor *x = operands[i];
        if (!x->store)
            continue;
        if (x->dtype != dtype || !x->is_contiguous || (lead && x->home != lead->home))
            return NULL;
        if (!lead || !lead->ndim)
            lead = x;
        else if (x->ndim && !same_shape(x, lead))
            return NULL;
    }
    return lead && is_small(lead) ? lead : NULL;
}

/* False, with nothing written, if an operand is not ready. */
INLINE bool run_loop(primitive_loop loop, value *result, tensor *const *operands, int arity, const presence *alone) {
    value *sources[2];
    const void *arguments[2];
    lane_value constants[2];
    int64_t size = dtype_size(result->dtype);
    unsigned uniform = 0;
    bool is_ready = true;
    EACH_OPERAND(i, arity) {
        const tensor *x = operands[i];
        const value *source = sources[i] = x->store ? begin_look(x->store, alone) : NULL;
        if (source && !source->is_uniform) {
            arguments[i] = ready_elements(source, x->offset * size);
            if (!arguments[i] || (uintptr_t)arguments[i] & (uintptr_t)(size - 1))
                is_ready = false;
            if (!x->ndim)
                uniform |= 1U << i;
        } else {
            constants[i] = source ? source->uniform : number_to_lane(x->constant, result->dtype);
            arguments[i] = &constants[i];
            uniform |= 1U << i;
        }
    }
    if (is_ready)
        loop(result->size, value_data(result), arguments, uniform);
    EACH_OPERAND(i, arity) {
        end_look(sources[i], alone);
    }
    return is_ready;
}

INLINE tensor *compute(call *c, opcode op, wick_dtype dtype, tensor *a, tensor *b, int arity) {
    tensor *const operands[] = {a, b};
    const tensor *lead = leader(dtype, operands, arity);
    primitive_loop loop = lead ? lead->home->table->loops[op][lane_of(dtype)] : NULL;
    value *result = loop ? value_new_buffer(c, lead->home, dtype, lead->numel) : NULL;
    if (result) {
        presence *alone = solo_begin();
        bool is_done =
            alone ? run_loop(loop, result, operands, arity, alone) : run_loop(loop, result, operands, arity, NULL);
        if (alone)
            solo_end(alone);
        if (is_done)
            return tensor_shaped_like(c, result, lead);
        release(result);
    }
    return recorded_elementwise(c, op, dtype, a, b, NULL);
}

APART tensor *unary(call *c, opcode op, wick_dtype dtype, tensor *a) {
    return compute(c, op, dtype, a, NULL, 1);
}

APART tensor *binary(call *c, opcode op, wick_dtype dtype, tensor *a, tensor *b) {
    return compute(c, op, dtype, a, b, 2);
}

tensor *elementwise(call *c, opcode op, wick_dtype dtype, tensor *a, tensor *b, tensor *third) {
    if (failed(c) || third || op <= OP_NARROW || is_comparison(op) || !is_lane_dtype(dtype) ||
        fusion_mode == WICK_FUSION_ALWAYS)
        return recorded_elementwise(c, op, dtype, a, b, third);
    return b ? binary(c, op, dtype, a, b) : unary(c, op, dtype, a);
}

INLINE bool copy_out(const tensor *x, void *data, int64_t bytes, const presence *alone) {
    int size = dtype_size(x->dtype);
    if (!is_small(x) || bytes != x->numel * size || !data)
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
