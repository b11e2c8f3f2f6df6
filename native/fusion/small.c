#include "fusion/small.h"

#include <string.h>

#include "boot/settings.h"
#include "fusion/fusion.h"

/* Each arity gets code of its own, with no loops over the operands. */
#define INLINE __attribute__((always_inline)) static inline
#define EACH_OPERAND(i, arity) _Pragma("GCC unroll 3") for (int i = 0; i < (arity); i++)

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
        if (x->dtype != dtype || !x->is_contiguous ||
            (lead && (x->home != lead->home || (x->ndim && lead->ndim && !same_shape(x, lead)))))
            return NULL;
        if (!lead || x->ndim)
            lead = x;
    }
    return lead && is_small(lead) ? lead : NULL;
}

/* False, with nothing written, if an operand is not ready. */
INLINE bool run_loop(primitive_loop loop, value *result, tensor *const *operands, int arity) {
    value *sources[3];
    const void *arguments[3];
    lane_value constants[3];
    int size = dtype_size(result->dtype);
    unsigned uniform = 0;
    bool is_ready = true;
    presence *alone = solo_begin();
    EACH_OPERAND(i, arity) {
        const tensor *x = operands[i];
        const value *source = sources[i] = x->store ? begin_look(x->store, alone) : NULL;
        if (source && !source->is_uniform) {
            arguments[i] = ready_elements(source, x->offset * size);
            is_ready &= arguments[i] && !((uintptr_t)arguments[i] & (uintptr_t)(size - 1));
            uniform |= (unsigned)!x->ndim << i;
        } else {
            constants[i] = source ? source->uniform : number_to_lane(x->constant, result->dtype);
            arguments[i] = &constants[i];
            uniform |= 1U << i;
        }
    }
    if (is_ready)
        loop(result->size, value_data(result), arguments, uniform);
    if (alone)
        solo_end(alone);
    EACH_OPERAND(i, arity) {
        end_look(sources[i], alone);
    }
    return is_ready;
}

INLINE tensor *compute(call *c, opcode op, wick_dtype dtype, tensor *const *operands, int arity) {
    const tensor *lead = leader(dtype, operands, arity);
    primitive_loop loop = lead ? lead->home->table->loops[op][lane_of(dtype)] : NULL;
    if (!loop)
        return NULL;
    value *result = value_new_buffer(c, lead->home, dtype, lead->numel);
    if (!result || run_loop(loop, result, operands, arity))
        return tensor_shaped_like(c, result, lead);
    release(result);
    return NULL;
}

tensor *elementwise(call *c, opcode op, wick_dtype dtype, tensor *a, tensor *b, tensor *third) {
    if (failed(c))
        return &placeholder;
    tensor *operands[] = {a, b, third}, *result = NULL;
    if (op > OP_NARROW && op != OP_WHERE && !is_comparison(op) && is_lane_dtype(dtype) &&
        fusion_mode != WICK_FUSION_ALWAYS)
        result = third ? compute(c, op, dtype, operands, 3)
                 : b   ? compute(c, op, dtype, operands, 2)
                       : compute(c, op, dtype, operands, 1);
    return result ? result : recorded_elementwise(c, op, dtype, a, b, third);
}

bool small_read(const call *c, const tensor *x, void *data, int64_t bytes) {
    int size = dtype_size(x->dtype);
    /* A trace shows the copy. */
    if (failed(c) || c->is_observed || !is_small(x) || bytes != x->numel * size || !data)
        return false;
    presence *alone = solo_begin();
    value *source = begin_look(x->store, alone);
    const char *elements = ready_elements(source, x->offset * size);
    if (elements)
        memmove(data, elements, (size_t)bytes);
    if (alone)
        solo_end(alone);
    end_look(source, alone);
    return elements != NULL;
}
