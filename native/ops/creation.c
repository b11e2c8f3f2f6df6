/* New tensors. All but `eye` are recipes, so they take no memory until something needs their bytes. */
#include "ops/export.h"

tensor *filled(call *c, const signature *like, double constant) {
    layout geometry = layout_arg(c, like->shape, like->ndim);
    return copy_as(c, real(c, constant), like->home, like->dtype, &geometry);
}

tensor *counting(call *c, device *home, int64_t size, int after) {
    layout weights = layout_arg(c, &size, 1);
    while (after--)
        insert_dim(c, &weights, weights.ndim, 1, 0);
    return positions(c, home, &weights);
}

static tensor *full(call *c, layout geometry, tensor *constant, wick_dtype dtype, device *home) {
    dtype = dtype_arg(c, dtype, promoted(constant, NULL, NULL));
    require_fits(c, constant->constant, dtype);
    return copy_as(c, constant, home, dtype, &geometry);
}

static tensor *full_like(call *c, tensor *x, tensor *constant, wick_dtype dtype, wick_device id) {
    return full(c, dense_layout_like(x), constant, dtype_arg(c, dtype, x->dtype),
                id == WICK_DEVICE_AUTO ? x->home : device_arg(c, id));
}

/* start + i * step, in the widest type of its kind. */
static tensor *progression(call *c, wick_dtype widest, tensor *start, tensor *i, tensor *pace) {
    bool is_integer = widest == WICK_INT64;
    tensor *distance = is_integer && pace->constant.integer == 1 ? i : arithmetic(c, OP_MUL, widest, i, pace);
    return is_integer && !start->constant.integer ? distance : arithmetic(c, OP_ADD, widest, start, distance);
}

static tensor *arange(call *c, tensor *start, tensor *end, tensor *pace, wick_dtype dtype, device *home) {
    wick_dtype natural = promoted(start, end, pace);
    dtype = dtype_arg(c, dtype, is_real(natural) ? natural : WICK_INT64);
    number first = start->constant, limit = end->constant, stride = pace->constant;
    double count = ceil((limit.real - first.real) / stride.real);
    bool is_ordered = stride.real > 0 ? limit.real >= first.real : stride.real < 0 && limit.real <= first.real;
    if (!REQUIRE(c, dtype != WICK_BOOL, WICK_ERROR_DTYPE, "bool is not supported") ||
        !REQUIRE(c, is_ordered && count <= (double)MAX_ELEMENTS, WICK_ERROR_ARGUMENT,
                 "cannot go from %g to %g in steps of %g", first.real, limit.real, stride.real))
        return &placeholder;
    int64_t size = (int64_t)count;
    if (!is_real(natural) && (limit.integer > first.integer) == (stride.integer > 0) &&
        limit.integer != first.integer) {
        /* Doubles cannot tell large integers apart. */
        uint64_t up = (uint64_t)limit.integer - (uint64_t)first.integer, by = (uint64_t)stride.integer;
        size = (int64_t)(stride.integer > 0 ? (up - 1) / by + 1 : (-up - 1) / -by + 1);
    }
    return cast(c, progression(c, is_real(dtype) ? WICK_FLOAT64 : WICK_INT64, start, counting(c, home, size, 0), pace),
                dtype);
}

/* Each half counts from its own end, so that both ends are exact. */
static tensor *linspace(call *c, double start, double end, int64_t steps, wick_dtype dtype, device *home) {
    tensor *i = counting(c, home, steps, 0), *pace = real(c, steps > 1 ? (end - start) / (double)(steps - 1) : 0);
    if (!REQUIRE(c, dtype != WICK_BOOL || steps < 2, WICK_ERROR_DTYPE, "bool is not supported"))
        return &placeholder;
    tensor *rises = less(c, i, integer(c, steps > 1 ? steps / 2 : 1));
    tensor *origin = elementwise(c, OP_WHERE, WICK_FLOAT64, rises, real(c, start), real(c, end));
    return cast(c, progression(c, WICK_FLOAT64, origin, where(c, rises, i, sub(c, i, integer(c, steps - 1))), pace),
                dtype);
}

static tensor *eye(call *c, int64_t rows, int64_t columns, wick_dtype dtype, device *home) {
    tensor *matrix = filled(c, &(signature){home, dtype, SIZES(rows, columns)}, 0);
    write_into(c, diagonal(c, matrix, 0, 0, 1), integer(c, 1));
    return matrix;
}

EXPORT(full, (const int64_t *shape, int64_t ndim, wick_number constant, wick_dtype dtype, wick_device id),
       full(c, layout_arg(c, shape, ndim), NUMBER(constant), dtype, device_arg(c, id)))
EXPORT(zeros, (const int64_t *shape, int64_t ndim, wick_dtype dtype, wick_device id),
       full(c, layout_arg(c, shape, ndim), real(c, 0), dtype, device_arg(c, id)))
EXPORT(full_like, (wick_tensor x, wick_number constant, wick_dtype dtype, wick_device id),
       full_like(c, TENSOR(x), NUMBER(constant), dtype, id))
EXPORT(arange, (wick_number start, wick_number end, wick_number pace, wick_dtype dtype, wick_device id),
       arange(c, NUMBER(start), NUMBER(end), NUMBER(pace), dtype, device_arg(c, id)))
EXPORT(linspace, (double start, double end, int64_t steps, wick_dtype dtype, wick_device id),
       linspace(c, start, end, steps, dtype_arg(c, dtype, WICK_FLOAT32), device_arg(c, id)))
EXPORT(eye, (int64_t rows, int64_t columns, wick_dtype dtype, wick_device id),
       eye(c, rows, columns, dtype_arg(c, dtype, WICK_FLOAT32), device_arg(c, id)))
