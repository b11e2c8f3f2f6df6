#include "core/tensor.h"

#include "core/pool.h"

static size_t tensor_bytes(int ndim) {
    return sizeof(tensor) + 2 * (size_t)ndim * sizeof(int64_t);
}

/* Variables that view variables make a chain of bases of any length, so this loops rather than recurses. */
static void destroy(void *memory) {
    for (tensor *self = memory, *base; self; self = base && drop_reference(base) ? base : NULL) {
        base = self->base;
        release(self->store);
        release(self->hooks);
        release(self->history);
        release(self->grad);
        pool_give(self, tensor_bytes(self->ndim));
    }
}

/* A gradient with a history refers back to its variable. Once nobody can ask for it, it goes, so that the two can die.
 */
static void abandon(void *memory) {
    tensor *self = memory;
    os_spin_lock(&self->lock);
    tensor *gradient = self->grad;
    self->grad = NULL;
    os_spin_unlock(&self->lock);
    release(gradient);
    object *hooks = self->hooks;
    if (hooks)
        hooks->class->abandon(hooks);
}

const object_class tensor_class = {"tensor", destroy, abandon}, number_class = {"number", .destroy = destroy};

static int64_t no_sizes[WICK_MAX_DIMS];

tensor placeholder = {
    .header = {INT64_MAX / 2, &tensor_class, 0},
    .home = &no_device,
    .dtype = WICK_FLOAT32,
    .shape = no_sizes,
    .strides = no_sizes,
};

/* A contiguous tensor whose shape and strides are still to be set. Takes over the reference to `store`. */
static inline tensor *begin_tensor(call *c, const object_class *class, storage *store, device *home, wick_dtype dtype,
                                   int ndim, int64_t numel, int64_t offset) {
    tensor *self = object_new(c, class, tensor_bytes(ndim));
    if (!self) {
        release(store);
        return NULL;
    }
    self->store = store;
    self->home = home;
    self->dtype = dtype;
    self->ndim = ndim;
    self->numel = numel;
    self->offset = offset;
    self->shape = (int64_t *)(self + 1);
    self->strides = self->shape + ndim;
    self->is_contiguous = true;
    self->is_untracked_view = false;
    atomic_init(&self->is_variable, false);
    atomic_init(&self->lock, false);
    atomic_init(&self->history, NULL);
    atomic_init(&self->hooks, NULL);
    self->grad = self->base = NULL;
    atomic_init(&self->epoch, 0);
    return hold(c, self);
}

static tensor *make(call *c, const object_class *class, storage *store, device *home, wick_dtype dtype, int ndim,
                    const int64_t *shape, const int64_t *strides, int64_t offset) {
    tensor *self = begin_tensor(c, class, store, home, dtype, ndim, count_elements(c, ndim, shape), offset);
    if (!self)
        return &placeholder;
    for (int64_t d = (int64_t)ndim - 1, expected = 1; d >= 0; expected *= shape[d--]) {
        self->shape[d] = shape[d];
        self->strides[d] = strides[d];
        self->is_contiguous &= shape[d] == 1 || strides[d] == expected || !self->numel;
    }
    return self;
}

tensor *tensor_shaped_like(call *c, value *contents, const tensor *x) {
    wick_dtype dtype = contents->dtype;
    tensor *self = begin_tensor(c, &tensor_class, storage_new(c, contents), x->home, dtype, x->ndim, x->numel, 0);
    if (!self)
        return &placeholder;
    self->is_contiguous = x->is_contiguous;
    for (int64_t d = x->ndim - 1, stride = 1; d >= 0; stride *= x->shape[d--]) {
        self->shape[d] = x->shape[d];
        self->strides[d] = x->is_contiguous ? stride : x->strides[d];
    }
    return self;
}

tensor *tensor_of_value(call *c, value *contents, const layout *geometry) {
    if (!contents)
        return &placeholder;
    device *home = contents->home;
    wick_dtype dtype = contents->dtype;
    return make(c, &tensor_class, storage_new(c, contents), home, dtype, geometry->ndim, geometry->shape,
                geometry->strides, geometry->offset);
}

tensor *tensor_new(call *c, device *home, wick_dtype dtype, const layout *geometry) {
    return tensor_of_value(c, value_new_buffer(c, home, dtype, count_elements(c, geometry->ndim, geometry->shape)),
                           geometry);
}

tensor *tensor_alias(call *c, const tensor *x, const layout *geometry) {
    if (failed(c))
        return &placeholder;
    if (!geometry)
        return make(c, &tensor_class, retain(x->store), x->home, x->dtype, x->ndim, x->shape, x->strides, x->offset);
    return make(c, &tensor_class, retain(x->store), x->home, x->dtype, geometry->ndim, geometry->shape,
                geometry->strides, geometry->offset);
}

tensor *tensor_of_number(call *c, number constant) {
    tensor *self = begin_tensor(c, &number_class, NULL, &no_device, constant.dtype, 0, 1, 0);
    if (!self)
        return &placeholder;
    self->constant.dtype = constant.dtype;
    self->constant.real = constant.real;
    self->constant.integer = constant.integer;
    return self;
}

void read_layout(const tensor *x, layout *geometry) {
    geometry->ndim = x->ndim;
    geometry->offset = x->offset;
    for (int d = 0; d < x->ndim; d++) {
        geometry->shape[d] = x->shape[d];
        geometry->strides[d] = x->strides[d];
    }
}

layout dense_layout_like(const tensor *x) {
    layout geometry;
    int order[WICK_MAX_DIMS];
    read_layout(x, &geometry);
    order_dims(x->ndim, x->shape, (tensor *const *)&x, 1, order);
    make_dense(&geometry, order);
    return geometry;
}

/* Positive if dimension `a` lies outside `b` in memory, negative if inside, and 0 if no tensor tells. */
static int compare_dims(int ndim, const int64_t *shape, int a, int b, tensor *const *tensors, int count) {
    for (int i = 0; i < count; i++) {
        int64_t first = broadcast_stride(tensors[i], ndim, a), second = broadcast_stride(tensors[i], ndim, b);
        if (first && second && first != second)
            return first > second ? 1 : -1;
        if (first && first == second && shape[a] > shape[b]) /* windows that overlap */
            return 1;
    }
    return 0;
}

void order_dims(int ndim, const int64_t *shape, tensor *const *tensors, int count, int *order) {
    bool row_major = true;
    for (int i = 0; i < count; i++)
        row_major &= tensors[i]->is_contiguous;
    for (int i = 0; i < ndim; i++)
        order[i] = ndim - 1 - i;
    /* An insertion sort that looks past undecided pairs, which is how PyTorch comes by the strides of a result. */
    for (int i = 1; i < ndim && !row_major; i++)
        for (int moving = i, other = i - 1; other >= 0 && shape[order[moving]] != 1; other--) {
            int comparison = compare_dims(ndim, shape, order[other], order[moving], tensors, count);
            if (comparison < 0)
                break;
            if (comparison > 0) {
                int dim = order[other];
                order[other] = order[moving];
                order[moving] = dim;
                moving = other;
            }
        }
}

bool broadcasts_to(const tensor *x, int ndim, const int64_t *shape) {
    bool fits = x->ndim <= ndim;
    for (int d = 0; fits && d < x->ndim; d++)
        fits = x->shape[d] == 1 || x->shape[d] == shape[d + ndim - x->ndim];
    return fits;
}

void broadcast_with(call *c, layout *geometry, const tensor *x) {
    int ndim = geometry->ndim, widest = ndim > x->ndim ? ndim : x->ndim;
    for (int back = 1; back <= ndim && back <= x->ndim; back++) {
        int64_t size = geometry->shape[ndim - back], other = x->shape[x->ndim - back];
        if (size != other && size != 1 && other != 1) {
            fail(c, WICK_ERROR_SHAPE, "the shapes %s and %s do not broadcast", SHAPE_OF(geometry), SHAPE_OF(x));
            return;
        }
    }
    for (int back = 1; back <= widest; back++) {
        int64_t size = back <= ndim ? geometry->shape[ndim - back] : 1;
        geometry->shape[widest - back] = size == 1 && back <= x->ndim ? x->shape[x->ndim - back] : size;
    }
    geometry->ndim = widest;
}

bool is_permuted(const tensor *x) {
    for (int64_t covered = 1; covered < x->numel;) {
        int d = 0;
        while (d < x->ndim && (x->strides[d] != covered || x->shape[d] == 1))
            d++;
        if (d == x->ndim)
            return false;
        covered *= x->shape[d];
    }
    return true;
}

bool require_shape(call *c, const tensor *x, const char *name, int ndim, const int64_t *shape) {
    return REQUIRE(c, has_shape(x, ndim, shape), WICK_ERROR_SHAPE, "the %s has the shape %s, but should have %s", name,
                   SHAPE_OF(x), format_shape(ndim, shape).text);
}

bool require_same_device(call *c, const tensor *a, const tensor *b) {
    return REQUIRE(c, a->home == b->home, WICK_ERROR_DEVICE,
                   "expected all tensors to be on the same device, but found %s and %s", a->home->label,
                   b->home->label);
}
