/* x[a, b, c]: integers and slices make a view, from which any index tensors then pick. */
#include "ops/export.h"
#include "ops/lookup.h"
#include "ops/routine.h"

enum { MAX_SUBSCRIPTS = 4 * WICK_MAX_DIMS };

typedef struct subscripted {
    tensor *view;
    int index_count;
    dim_set taken, known;           /* by index tensors, and of those, by masks */
    tensor *indices[WICK_MAX_DIMS]; /* per dimension of the view; a mask stands at the first that it takes */
} subscripted;

static bool is_mask(const tensor *index) {
    return index->dtype == WICK_BOOL || index->dtype == WICK_UINT8;
}

static tensor *index_arg(call *c, const tensor *x, wick_tensor handle) {
    tensor *index = TENSOR(handle);
    if (REQUIRE(c, index->dtype == WICK_INT64 || index->dtype == WICK_INT32 || is_mask(index), WICK_ERROR_DTYPE,
                "indices must be int64, int32 or bool, but are %s", dtype_name(index->dtype)) &&
        !index->home->table->is_host)
        require_same_device(c, x, index);
    return index;
}

/* Reads the index tensors, and counts the dimensions that an ellipsis stands for. */
static int count_unnamed(call *c, const tensor *x, const wick_subscript *subscripts, int64_t count, tensor **indices) {
    int named = 0, ellipses = 0;
    bool is_ambiguous = false;
    for (int64_t i = 0; i < count; i++) {
        wick_subscript_kind kind = subscripts[i].kind;
        indices[i] = kind == WICK_SUBSCRIPT_TENSOR ? index_arg(c, x, subscripts[i].tensor) : NULL;
        ellipses += kind == WICK_SUBSCRIPT_ELLIPSIS;
        is_ambiguous |= ellipses > 1 && kind != WICK_SUBSCRIPT_ELLIPSIS;
        named += indices[i] && is_mask(indices[i]) ? indices[i]->ndim
                                                   : kind != WICK_SUBSCRIPT_ELLIPSIS && kind != WICK_SUBSCRIPT_NEW_AXIS;
    }
    if (named > x->ndim)
        fail(c, WICK_ERROR_INDEX, "%d subscripts are too many for the shape %s", named, SHAPE_OF(x));
    if (is_ambiguous && named < x->ndim)
        fail(c, WICK_ERROR_INDEX, "a subscript follows a second ellipsis, so its dimension is unknown");
    return x->ndim - named;
}

/* Returns the dimensions that the mask takes. One with none adds a dimension, and picks from that. */
static int add_mask(call *c, subscripted *self, int dim, tensor *mask) {
    if (!mask->ndim) {
        self->view = unsqueezed(c, self->view, dim);
        mask = unsqueezed(c, mask, 0);
    }
    if (!REQUIRE(c, has_shape(mask, mask->ndim, self->view->shape + dim), WICK_ERROR_INDEX,
                 "a mask of shape %s does not match the shape %s from dimension %d", SHAPE_OF(mask),
                 SHAPE_OF(self->view), dim))
        return 0;
    self->indices[dim] = mask;
    self->index_count += mask->ndim;
    for (int d = dim; d < dim + mask->ndim; d++)
        self->known |= 1U << d;
    self->taken |= self->known;
    return mask->ndim;
}

static subscripted apply_subscripts(call *c, tensor *x, const wick_subscript *subscripts, int64_t count) {
    subscripted self = {.view = x};
    tensor *indices[MAX_SUBSCRIPTS];
    if (!REQUIRE_ARRAY(c, subscripts, count, MAX_SUBSCRIPTS))
        return (subscripted){.view = &placeholder};
    int dim = 0, unnamed = count_unnamed(c, x, subscripts, count, indices);
    for (int64_t i = 0; i < count && !failed(c); i++) {
        const wick_subscript *each = &subscripts[i];
        tensor *index = indices[i];
        if (index && is_mask(index)) {
            dim += add_mask(c, &self, dim, index);
        } else if (index && index->ndim) {
            self.taken |= 1U << dim;
            self.indices[dim++] = index;
            self.index_count++;
        } else if (index || each->kind == WICK_SUBSCRIPT_INTEGER) {
            self.view = selected(c, self.view, dim, index ? item_of(c, index).integer : each->start);
        } else if (each->kind == WICK_SUBSCRIPT_SLICE) {
            if (each->start || each->end != INT64_MAX || each->step != 1)
                self.view = sliced_between(c, self.view, dim, each->start, each->end, each->step);
            dim++;
        } else if (each->kind == WICK_SUBSCRIPT_NEW_AXIS) {
            self.view = unsqueezed(c, self.view, dim++);
        } else if (REQUIRE(c, each->kind == WICK_SUBSCRIPT_ELLIPSIS, WICK_ERROR_ARGUMENT,
                           "%d is not a kind of subscript", each->kind)) {
            dim += unnamed;
        }
    }
    if (self.view == x && !self.index_count)
        self.view = expanded(c, x, x->ndim, x->shape);
    as_view_of(c, self.view, x);
    return self;
}

/* Of `count` dimensions from `first`, the one along which a row-major place within them finds its element, or -1 if
 * they do not lie evenly. */
static int even_dim(const tensor *x, int first, int count) {
    int inner = first + count - 1;
    while (inner > first && x->shape[inner] == 1)
        inner--;
    int64_t stride = x->strides[inner];
    for (int d = inner; d >= first; stride *= x->shape[d--])
        if (x->shape[d] != 1 && x->strides[d] != stride)
            return -1;
    return inner;
}

static void masks_to_indices(call *c, subscripted *self) {
    for (int d = 0; d < self->view->ndim && !failed(c); d++) {
        tensor *mask = self->indices[d];
        if (!mask || !is_mask(mask))
            continue;
        tensor *places = nonzero_places(c, mask);
        int even = even_dim(self->view, d, mask->ndim);
        for (int k = 0; k < mask->ndim; k++)
            self->indices[d + k] = even < 0 ? coordinates_along(c, mask, k, places) : d + k == even ? places : NULL;
    }
}

/* The only index, if it is a mask, made to broadcast to the view. Filling by it then need not wait for the device. */
static tensor *sole_mask(call *c, const subscripted *self) {
    for (int d = 0; d < self->view->ndim; d++) {
        tensor *mask = self->indices[d];
        if (!mask || !is_mask(mask) || mask->ndim != self->index_count)
            continue;
        return convert(c, followed_by(c, mask, self->view->ndim - d - mask->ndim), self->view->home, WICK_BOOL);
    }
    return NULL;
}

/* The indices' common shape takes their place if they are adjacent, and otherwise goes first. */
static picks picks_of(call *c, subscripted *self) {
    const tensor *x = self->view;
    picks which = {.is_subscript = true};
    masks_to_indices(c, self);
    layout common;
    common.ndim = 0;
    int first = -1, last = -1;
    for (int d = 0; d < x->ndim; d++)
        if (has_dim(self->taken, d)) {
            if (self->indices[d])
                broadcast_with(c, &common, self->indices[d]);
            first = first < 0 ? d : first;
            last = d;
        }
    int place = last - first + 1 == self->index_count ? first : 0, after = x->ndim - self->index_count - place;
    for (int d = 0; d < x->ndim && !failed(c); d++) {
        for (int k = 0; d == place && k < common.ndim; k++) {
            insert_dim(c, &which.result, which.result.ndim, common.shape[k], 0);
            which.follows[which.result.ndim - 1] = -1;
        }
        which.indices[d] = self->indices[d] ? followed_by(c, self->indices[d], after) : NULL;
        if (!has_dim(self->taken, d)) {
            insert_dim(c, &which.result, which.result.ndim, x->shape[d], 0);
            which.follows[which.result.ndim - 1] = d;
        }
    }
    return which;
}

static tensor *read_subscripted(call *c, subscripted self) {
    if (!self.index_count)
        return self.view;
    picks which = picks_of(c, &self);
    return picked_known(c, self.view, &which, self.known);
}

static void write_subscripted(call *c, subscripted self, tensor *source, bool accumulate) {
    tensor *mask = !accumulate && !source->ndim ? sole_mask(c, &self) : NULL;
    if (mask) {
        update(c, self.view, masked_fill(c, self.view, mask, source));
        return;
    }
    picks which = self.index_count ? picks_of(c, &self) : (picks){.result.ndim = self.view->ndim};
    while (source->ndim > which.result.ndim && source->shape[0] == 1)
        source = selected(c, source, 0, 0);
    if (!self.index_count) {
        if (accumulate)
            update(c, self.view, add(c, self.view, source));
        else
            overwrite(c, self.view, source);
    } else if (is_number(source) ? require_fits(c, source->constant, self.view->dtype)
                                 : require_same_dtype(c, self.view, source)) {
        put_known(c, self.view, &which, self.known, convert(c, source, self.view->home, source->dtype), accumulate);
    }
}

EXPORT(index, (wick_tensor x, const wick_subscript *subscripts, int64_t count),
       read_subscripted(c, apply_subscripts(c, TENSOR(x), subscripts, count)))
EXPORT_EFFECT(index_put,
              (wick_tensor first, const wick_subscript *subscripts, int64_t count, wick_operand source,
               wick_bool accumulate),
              write_subscripted(c, apply_subscripts(c, self, subscripts, count), OPERAND(source), accumulate))
