/* Tensors: a storage seen through a layout. The geometry of a tensor never changes. */
#ifndef WICK_CORE_TENSOR_H
#define WICK_CORE_TENSOR_H

#include "core/layout.h"
#include "core/storage.h"

typedef struct tensor {
    object header;
    storage *store; /* NULL for a number, and for the placeholder of a failed call */
    device *home;
    wick_dtype dtype;
    int ndim;
    int64_t numel, offset;
    int64_t *shape, *strides;
    bool is_contiguous;

    /* What autograd keeps; see autograd/graph.h. */
    bool is_untracked_view;
    atomic_bool is_variable;
    os_spinlock lock; /* guards changes to `history`, `grad` and `epoch` */
    _Atomic(void *) history;
    _Atomic(void *) hooks;
    struct tensor *grad, *base;
    _Atomic int64_t epoch;

    number constant; /* of a number */
} tensor;

extern const object_class tensor_class, number_class;

/* What a failed call gives for a tensor: it has no dimensions, reads 0 for any size, and must not be changed. */
extern tensor placeholder;

static inline bool is_number(const tensor *self) {
    return is_a(self, &number_class);
}

/* Fails the call and gives the placeholder. */
#define REFUSE(c, ...) (fail(c, __VA_ARGS__), &placeholder)

/* A tensor in a new storage. Takes over the reference to `contents`, which may be NULL if the call has failed. */
tensor *tensor_of_value(call *c, value *contents, const layout *geometry);

/* Likewise, for a value with the device and the number of elements of x, which is compact and not empty. */
tensor *tensor_shaped_like(call *c, value *contents, const tensor *x);

/* With uninitialised elements. `geometry` is dense. */
tensor *tensor_new(call *c, device *home, wick_dtype dtype, const layout *geometry);

/* Another view of a tensor's storage, with no history. NULL stands for the tensor's own geometry. */
tensor *tensor_alias(call *c, const tensor *x, const layout *geometry);

tensor *tensor_of_number(call *c, number constant);

static inline tensor *real(call *c, double constant) {
    return tensor_of_number(c, number_of_real(constant));
}

static inline tensor *integer(call *c, int64_t constant) {
    return tensor_of_number(c, number_of_integer(constant));
}

void read_layout(const tensor *x, layout *geometry);

/* A layout without gaps for x's shape, with the dimensions in the order that x has them. */
layout dense_layout_like(const tensor *x);

/* Orders the dimensions of a shape, innermost first, as tensors that broadcast to it lie in memory. Earlier tensors
 * have the greater say. */
void order_dims(int ndim, const int64_t *shape, tensor *const *tensors, int count, int *order);

/* A tensor's stride along dimension `dim` of an `ndim`-dimensional shape that it broadcasts to. */
static inline int64_t broadcast_stride(const tensor *x, int ndim, int dim) {
    int own = dim - (ndim - x->ndim);
    return own < 0 || x->shape[own] == 1 ? 0 : x->strides[own];
}

static inline bool has_shape(const tensor *x, int ndim, const int64_t *shape) {
    if (x->ndim != ndim)
        return false;
    for (int d = 0; d < ndim; d++)
        if (x->shape[d] != shape[d])
            return false;
    return true;
}

static inline bool same_shape(const tensor *a, const tensor *b) {
    return has_shape(a, b->ndim, b->shape);
}

bool broadcasts_to(const tensor *x, int ndim, const int64_t *shape);

/* Widens a shape so that `x` broadcasts to it too, or fails the call. Strides are not set. */
void broadcast_with(call *c, layout *geometry, const tensor *x);

/* Whether x, which is not empty, would be contiguous with its dimensions in some order. */
bool is_permuted(const tensor *x);

/* Whether the elements fill one range of the storage, each once. */
static inline bool is_dense(const tensor *x) {
    return x->is_contiguous || is_permuted(x);
}

/* Whether x is dense, and the strides of an elementwise result follow from its own with no sorting. */
static inline bool is_compact(const tensor *x) {
    for (int d = 0; !x->is_contiguous && d < x->ndim; d++)
        if (x->shape[d] == 1)
            return false;
    return is_dense(x);
}

/* Whether two tensors have one shape, and their elements lie in one pattern. */
static inline bool same_layout(const tensor *a, const tensor *b) {
    if (!same_shape(a, b))
        return false;
    for (int d = 0; !(a->is_contiguous && b->is_contiguous) && d < a->ndim; d++)
        if (a->strides[d] != b->strides[d])
            return false;
    return true;
}

/* Fails the call unless the argument called `name` has this shape. */
bool require_shape(call *c, const tensor *x, const char *name, int ndim, const int64_t *shape);

/* Whether x may be an operand on any device, as a number or a 0-dim host tensor may. */
static inline bool goes_anywhere(const tensor *x) {
    return is_number(x) || (!x->ndim && x->home->table && x->home->table->is_host);
}

/* Fails the call unless both are on one device. */
bool require_same_device(call *c, const tensor *a, const tensor *b);

#endif
