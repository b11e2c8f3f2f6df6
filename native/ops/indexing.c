/* The ops that pick by index along one dimension. */
#include "ops/export.h"
#include "ops/lookup.h"
#include "ops/places.h"
#include "ops/routine.h"

static picks slices_arg(call *c, const tensor *x, int64_t dim, tensor *index) {
    if (index->ndim > 1 || (!x->ndim && index->numel != 1))
        fail(c, WICK_ERROR_SHAPE, "an index of shape %s cannot select from the shape %s", SHAPE_OF(index), SHAPE_OF(x));
    return picks_of_slices(c, x, dim_arg(c, dim, x->ndim), index->ndim == 1 ? index : as_vector(c, index));
}

static tensor *index_select(call *c, tensor *x, int64_t dim, tensor *index) {
    picks which = slices_arg(c, x, dim, index);
    return picked(c, x, &which);
}

/* Gives x after the write, or its copy. */
static tensor *put_in(call *c, tensor *x, bool in_place, const picks *which, tensor *source, bool accumulate) {
    if (!in_place)
        return after_put(c, x, which, source, accumulate);
    if (require_distinct_elements(c, x))
        put(c, x, which, source, accumulate);
    return x;
}

static tensor *put_slices(call *c, tensor *x, bool in_place, int64_t dim, tensor *index, tensor *source,
                          bool accumulate) {
    picks which = slices_arg(c, x, dim, index);
    require_same_dtype(c, x, source);
    require_same_device(c, x, source);
    require_shape(c, source, "the source", which.result.ndim, which.result.shape);
    return put_in(c, x, in_place, &which, source, accumulate);
}

static tensor *gather_along(call *c, tensor *x, int64_t dim, tensor *index) {
    return gather(c, x, dim_arg(c, dim, x->ndim), index);
}

static tensor *scatter(call *c, tensor *x, bool in_place, int64_t dim, tensor *index, tensor *source, bool accumulate) {
    picks which = picks_along(c, x, dim_arg(c, dim, x->ndim), index);
    if (is_number(source) ? !require_fits(c, source->constant, x->dtype)
                          : !require_same_dtype(c, x, source) || !require_same_device(c, x, source))
        return &placeholder;
    if (!index->numel && !has_shape(source, index->ndim, index->shape))
        return in_place ? x : contiguous(c, cloned(c, x));
    if (!is_number(source)) {
        bool covers = source->ndim == index->ndim || source->ndim + index->ndim == 1;
        for (int d = 0; d < index->ndim; d++)
            covers &= index->shape[d] <= (d < source->ndim ? source->shape[d] : 1);
        if (!REQUIRE(c, covers && (source->numel || !index->numel), WICK_ERROR_SHAPE,
                     "an index of shape %s does not fit a source of shape %s", SHAPE_OF(index), SHAPE_OF(source)))
            return &placeholder;
        for (int d = 0; d < source->ndim; d++)
            if (d >= index->ndim || index->shape[d] != source->shape[d])
                source = d < index->ndim ? sliced(c, source, d, 0, index->shape[d], 1) : selected(c, source, d, 0);
    }
    return put_in(c, x, in_place, &which, source, accumulate);
}

static tensor *reversed(call *c, tensor *x, dim_set dims) {
    if (failed(c) || !x->numel)
        return cloned(c, x);
    if (x->home->table->is_host)
        return reversed_on_host(c, x, dims);
    picks which = {.result = layout_arg(c, x->shape, x->ndim)};
    for (int d = 0; d < x->ndim; d++) {
        which.follows[d] = has_dim(dims, d) ? -1 : d;
        if (has_dim(dims, d))
            which.indices[d] = sub(c, integer(c, x->shape[d] - 1), counting(c, x->home, x->shape[d], x->ndim - 1 - d));
    }
    return laid_out_like(c, picked_known(c, x, &which, dims), &x, 1);
}

DERIVATIVE(flip, READS(1)) {
    return flipped(c, g, (dim_set)saved_number(c, n, 1).integer);
}

tensor *flipped(call *c, tensor *x, dim_set dims) {
    return DERIVED(c, &flip_rule, reversed(c, x, dims), x, integer(c, dims));
}

static tensor *flip(call *c, tensor *x, const int64_t *dims, int64_t count) {
    return flipped(c, x, count ? dims_arg(c, dims, count, x->ndim) : 0);
}

/* Input 1 is the share of its gradient that each row of the result passes on. */
DERIVATIVE(embedding, READS(1)) {
    tensor *share = saved_input(c, n, 1);
    return share->dtype == WICK_BOOL ? only_where(c, share, g) : divide(c, g, share);
}

static tensor *with_share(call *c, tensor *rows, tensor *share) {
    return DERIVED(c, &embedding_rule, tensor_alias(c, rows, NULL), rows, unsqueezed(c, share, share->ndim));
}

static tensor *embedding(call *c, tensor *weight, tensor *indices, int64_t padding, bool by_frequency) {
    if (!REQUIRE(c, weight->ndim == 2, WICK_ERROR_SHAPE, "the weight must be a matrix, but has the shape %s",
                 SHAPE_OF(weight)))
        return &placeholder;
    tensor *rows = looked_up(c, weight, 0, indices);
    if (!is_tracked(rows))
        return rows;
    if (by_frequency) {
        tensor *uses = filled(c, &(signature){weight->home, working(weight->dtype), 1, weight->shape}, 0);
        picks which = picks_of_slices(c, uses, 0, indices);
        put(c, uses, &which, integer(c, 1), true);
        rows = with_share(c, rows, picked(c, uses, &which));
    }
    return padding < 0 ? rows : with_share(c, rows, unequal(c, indices, integer(c, padding)));
}

static tensor *one_hot(call *c, tensor *labels, int64_t classes) {
    if (!REQUIRE(c, labels->dtype == WICK_INT64, WICK_ERROR_DTYPE, "labels must be int64, but are %s",
                 dtype_name(labels->dtype)))
        return &placeholder;
    if (classes == -1) {
        int64_t greatest = item_of(c, reduce(c, OUTPUT_MAX, labels, WICK_INT64, all_dims(labels->ndim))).integer;
        classes = greatest < MAX_ELEMENTS ? greatest + 1 : greatest;
    }
    if (!REQUIRE(c, classes > 0, WICK_ERROR_ARGUMENT, "the number of classes must be positive, but is %" PRId64,
                 classes))
        return &placeholder;
    tensor *checked = unsqueezed(c, bounded(c, labels, classes, 1), labels->ndim);
    return contiguous(c, cast(c, equal(c, checked, counting(c, labels->home, classes, 0)), WICK_INT64));
}

EXPORT(index_select, (wick_tensor x, int64_t dim, wick_tensor index), index_select(c, TENSOR(x), dim, TENSOR(index)))
EXPORT(gather, (wick_tensor x, int64_t dim, wick_tensor index), gather_along(c, TENSOR(x), dim, TENSOR(index)))
EXPORT(one_hot, (wick_tensor labels, int64_t classes), one_hot(c, TENSOR(labels), classes))

EXPORT(scatter, (wick_tensor x, int64_t dim, wick_tensor index, wick_operand source, wick_bool accumulate),
       scatter(c, TENSOR(x), false, dim, TENSOR(index), OPERAND(source), accumulate))
EXPORT_EFFECT(scatter, (wick_tensor first, int64_t dim, wick_tensor index, wick_operand source, wick_bool accumulate),
              scatter(c, self, true, dim, TENSOR(index), OPERAND(source), accumulate))

#define EXPORT_PUT_SLICES(name, accumulate)                                                                            \
    EXPORT(name, (wick_tensor x, int64_t dim, wick_tensor index, wick_tensor source),                                  \
           put_slices(c, TENSOR(x), false, dim, TENSOR(index), TENSOR(source), accumulate))                            \
    EXPORT_EFFECT(name, (wick_tensor first, int64_t dim, wick_tensor index, wick_tensor source),                       \
                  put_slices(c, self, true, dim, TENSOR(index), TENSOR(source), accumulate))
EXPORT_PUT_SLICES(index_copy, false)
EXPORT_PUT_SLICES(index_add, true)

EXPORT(flip, (wick_tensor x, const int64_t *dims, int64_t count), flip(c, TENSOR(x), dims, count))
EXPORT(embedding, (wick_tensor weight, wick_tensor indices, int64_t padding, wick_bool by_frequency),
       embedding(c, TENSOR(weight), TENSOR(indices), padding, by_frequency))
