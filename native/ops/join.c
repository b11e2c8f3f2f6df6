/* Joining tensors, and cutting them apart. */
#include "ops/export.h"
#include "ops/places.h"
#include "ops/windows.h"

/* PyTorch lets an empty vector join tensors of any shape. */
static bool is_passed_over(const tensor *x) {
    return x->ndim == 1 && !x->numel;
}

/* The parameters are the dimension, and where each part starts along it. */
DERIVATIVE(cat, 0) {
    signature part = signature_of(n->edges[input]);
    int dim = (int)n->parameters[0].integer;
    if (part.ndim == 1 && !part.shape[0])
        return filled(c, &part, 0);
    return sliced(c, g, dim, n->parameters[1 + input].integer, part.shape[dim], 1);
}

static const tensor *model_of(tensor *const *parts, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        if (!is_passed_over(parts[i]))
            return parts[i];
    return parts[0];
}

tensor *joined(call *c, tensor *const *parts, int64_t count, int dim) {
    if (failed(c))
        return &placeholder;
    const tensor *model = model_of(parts, count);
    wick_dtype dtype = model->dtype;
    layout geometry;
    read_layout(model, &geometry);
    int64_t length = 0;
    for (int64_t i = 0; i < count && require_same_device(c, model, parts[i]); i++) {
        const tensor *part = parts[i];
        dtype = dtype_promote(dtype, part->dtype);
        if (is_passed_over(part))
            continue;
        // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): `dim_arg` has checked it
        geometry.shape[dim] = dim < part->ndim ? part->shape[dim] : 0;
        if (REQUIRE(c, part->ndim && has_shape(part, geometry.ndim, geometry.shape), WICK_ERROR_SHAPE,
                    "the shapes %s and %s cannot be joined along dimension %d", SHAPE_OF(model), SHAPE_OF(part), dim))
            length += length <= MAX_ELEMENTS ? part->shape[dim] : 0;
    }
    // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): `dim_arg` has checked it
    geometry.shape[dim] = length;
    make_contiguous(&geometry);
    tensor *result = tensor_new(c, model->home, dtype, &geometry);
    node *n = record(c, &cat_rule, result, parts, (int)count, 1 + (int)count);
    if (n)
        n->parameters[0].integer = dim;
    for (int64_t i = 0, start = 0; i < count && !failed(c); i++) {
        if (n)
            n->parameters[1 + i].integer = start;
        if (is_passed_over(parts[i]))
            continue;
        size_t mark = c->held_count;
        if (!copy_small_part(c, result, start * result->strides[dim], parts[i]))
            write_into(c, UNRECORDED(c, sliced(c, result, dim, start, parts[i]->shape[dim], 1)), parts[i]);
        call_release_to(c, mark);
        start += parts[i]->shape[dim];
    }
    return result;
}

static tensor **parts_arg(call *c, const wick_tensor *handles, int64_t count) {
    return REQUIRE(c, count, WICK_ERROR_ARGUMENT, "expected at least one tensor")
               ? tensors_arg(c, handles, count, false)
               : NULL;
}

/* As in PyTorch, the result shows its channels last only if all parts do. Parts that do not fit are left as they are,
 * so that the error has their own shapes. */
static channel_order common_order(call *c, tensor *const *parts, int64_t count, int dim) {
    bool all_show = true, any_lies = false;
    for (int64_t i = 0; i < count; i++) {
        for (int d = 0; d < parts[0]->ndim || d < parts[i]->ndim; d++)
            if (parts[i]->ndim != parts[0]->ndim || (d != dim && parts[i]->shape[d] != parts[0]->shape[d]))
                return CHANNELS_FIRST;
        channel_order order = channel_order_of(c, parts[i]);
        all_show &= order == CHANNELS_LAST;
        any_lies |= order == CHANNELS_LAST_PRIVATELY;
    }
    return all_show ? CHANNELS_LAST : any_lies ? CHANNELS_LAST_PRIVATELY : CHANNELS_FIRST;
}

static tensor *cat(call *c, tensor **parts, int64_t count, int64_t dim) {
    if (!parts)
        return &placeholder;
    const tensor *model = model_of(parts, count);
    int ndim = model->ndim, along = is_passed_over(model) ? 0 : dim_arg(c, dim, ndim);
    channel_order order = common_order(c, parts, count, along);
    for (int64_t i = 0; i < count; i++)
        parts[i] = in_order(c, parts[i], order);
    return out_of_order(c, joined(c, parts, count, dim_in_order(along, ndim, order)), order);
}

static tensor *stack(call *c, tensor **parts, int64_t count, int64_t dim) {
    if (!parts)
        return &placeholder;
    const tensor *model = parts[0];
    int added = dim_arg(c, dim, model->ndim + 1);
    for (int64_t i = 0; i < count; i++)
        if (REQUIRE(c, same_shape(model, parts[i]), WICK_ERROR_SHAPE, "expected one shape, but got %s and %s",
                    SHAPE_OF(model), SHAPE_OF(parts[i])))
            parts[i] = unsqueezed(c, parts[i], added);
    return joined(c, parts, count, added);
}

static tensor *roll(call *c, tensor *x, int64_t shift, int64_t dim) {
    int along = dim_arg(c, dim, x->ndim);
    int64_t length = x->ndim ? x->shape[along] : 0, cut = length ? (length - shift % length) % length : 0;
    tensor *halves[] = {sliced_between(c, x, along, cut, length, 1), sliced_between(c, x, along, 0, cut, 1)};
    return cat(c, halves, 2, along);
}

wick_error *wick_split(wick_context context, wick_tensor handle, const int64_t *sizes, int64_t count, int64_t dim,
                       wick_tensor *results) {
    CALL_BEGIN(c, context);
    tensor *x = TENSOR(handle);
    int along = dim_arg(c, dim, x->ndim);
    if (!REQUIRE_ARRAY(c, sizes, count, CALL_MAX_TENSORS) || !REQUIRE_ARRAY(c, results, count, CALL_MAX_TENSORS) ||
        !REQUIRE(c, x->ndim, WICK_ERROR_SHAPE, "a tensor with no dimensions cannot be split"))
        return call_return_all(c, NULL, results, results && count <= CALL_MAX_TENSORS ? count : 0);
    void **pieces = call_array(c, count, sizeof *pieces);
    int64_t length = x->shape[along], start = 0;
    for (int64_t i = 0;
         i < count &&
         REQUIRE(c, sizes[i] >= 0 && sizes[i] <= length - start, WICK_ERROR_SHAPE,
                 "a piece of %" PRId64 " from %" PRId64 " does not fit a length of %" PRId64, sizes[i], start, length);
         start += sizes[i++])
        pieces[i] = as_view_of(c, sliced(c, x, along, start, sizes[i], 1), x);
    if (start != length)
        fail(c, WICK_ERROR_SHAPE, "the sizes add up to %" PRId64 ", not to the length, %" PRId64, start, length);
    return call_return_all(c, pieces, results, count);
}

EXPORT(roll, (wick_tensor x, int64_t shift, int64_t dim), roll(c, TENSOR(x), shift, dim))
EXPORT(cat, (const wick_tensor *tensors, int64_t count, int64_t dim), cat(c, parts_arg(c, tensors, count), count, dim))
EXPORT(stack, (const wick_tensor *tensors, int64_t count, int64_t dim),
       stack(c, parts_arg(c, tensors, count), count, dim))
