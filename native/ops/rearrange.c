/* Copies with the elements repeated, or with a triangle of them cleared. */
#include "ops/matrix.h"

/* Repeats a dimension as a whole, or each of its positions in turn. */
static tensor *repeated_along(call *c, tensor *x, int dim, int64_t times, bool each_position) {
    if (!REQUIRE(c, times >= 0, WICK_ERROR_ARGUMENT, "cannot repeat %" PRId64 " times", times) ||
        !REQUIRE(c, x->ndim, WICK_ERROR_SHAPE, "a tensor with no dimensions has none to repeat"))
        return &placeholder;
    layout shape;
    read_layout(x, &shape);
    insert_dim(c, &shape, dim + each_position, times, 0);
    shape = layout_arg(c, shape.shape, shape.ndim);
    tensor *spread = expanded(c, unsqueezed(c, x, dim + each_position), shape.ndim, shape.shape);
    return flattened(c, copy_to(c, spread, x->dtype, &shape), dim, dim + 1);
}

static tensor *repeat(call *c, tensor *x, const int64_t *times, int64_t count) {
    if (!REQUIRE_ARRAY(c, times, count, WICK_MAX_DIMS))
        return &placeholder;
    x = cloned(c, x);
    while (!failed(c) && x->ndim < count)
        x = unsqueezed(c, x, 0);
    for (int i = 1; i <= count && !failed(c); i++)
        if (times[count - i] != 1)
            x = repeated_along(c, x, x->ndim - i, times[count - i], false);
    return contiguous(c, x);
}

static tensor *repeat_interleave(call *c, tensor *x, int64_t times, int64_t dim) {
    return repeated_along(c, x, dim_arg(c, dim, x->ndim), times, true);
}

/* From here on, a triangle is worth the steps that narrow its coordinates, and that lay its mask out as x is. */
enum { MANY_ELEMENTS = 1 << 12 };

static tensor *triangle(call *c, tensor *x, int64_t offset, bool is_upper, bool keeps_layout) {
    if (!require_matrices(c, x))
        return &placeholder;
    offset = offset < -rows_of(x) ? -rows_of(x) : offset > columns_of(x) ? columns_of(x) : offset;
    bool is_large = x->numel >= MANY_ELEMENTS;
    wick_dtype dtype = is_large && rows_of(x) + columns_of(x) <= INT32_MAX ? WICK_INT32 : WICK_INT64;
    tensor *columns = cast(c, counting(c, x->home, columns_of(x), 0), dtype),
           *rows = counting(c, x->home, rows_of(x), 1);
    tensor *edge = cast(c, offset ? add(c, rows, integer(c, offset)) : rows, dtype);
    if (is_large && keeps_layout && !x->is_contiguous) {
        layout geometry = dense_layout_like(x);
        columns = copy_to(c, columns, dtype, &geometry);
    }
    tensor *result = masked_fill(c, x, is_upper ? less(c, columns, edge) : less(c, edge, columns), integer(c, 0));
    return keeps_layout ? result : contiguous(c, result);
}

EXPORT(repeat, (wick_tensor x, const int64_t *times, int64_t count), repeat(c, TENSOR(x), times, count))
EXPORT(repeat_interleave, (wick_tensor x, int64_t times, int64_t dim), repeat_interleave(c, TENSOR(x), times, dim))
EXPORT(tril, (wick_tensor x, int64_t offset), triangle(c, TENSOR(x), offset, false, false))
EXPORT(triu, (wick_tensor x, int64_t offset), triangle(c, TENSOR(x), offset, true, false))
EXPORT_EFFECT(tril, (wick_tensor first, int64_t offset), update(c, self, triangle(c, self, offset, false, true)))
EXPORT_EFFECT(triu, (wick_tensor first, int64_t offset), update(c, self, triangle(c, self, offset, true, true)))
