#include "ops/places.h"

#include "ops/export.h"
#include "ops/routine.h"

/* Up to this many places, planning a program costs more than fusing saves. */
enum { FEW_PLACES = 1 << 14 };

int64_t count_places(const places *at) {
    int64_t count = 1;
    for (int d = 0; d < at->table.ndim; d++)
        if (__builtin_mul_overflow(count, at->table.shape[d], &count))
            return INT64_MAX;
    return count;
}

bool go_at_once(const tensor *x, const places *at) {
    if (!at->offsets->store || !x->home->table->routine.look_up)
        return false;
    int64_t count = count_places(at);
    return count && (count <= FEW_PLACES || (at->size && at->offsets->is_contiguous && at->offsets->numel == count));
}

static tensor *table_in(call *c, const tensor *x, layout table) {
    table.offset += x->offset;
    return tensor_alias(c, x, &table);
}

/* Fills in all but the mode, the table and the values. `order` has the innermost dimension first. */
static void describe_lookup(call *c, lookup_problem *problem, const places *at, const tensor *values,
                            const int *order) {
    int ndim = problem->ndim = at->table.ndim;
    for (int i = 0; i < ndim; i++) {
        int d = order ? order[ndim - 1 - i] : i;
        problem->axes[i] =
            (lookup_axis){at->table.shape[d], at->table.strides[d],
                          at->offsets ? broadcast_stride(at->offsets, ndim, d) : 0, broadcast_stride(values, ndim, d)};
    }
    problem->size = at->size ? at->size : INT64_MAX;
    problem->stride = at->size ? at->stride : 1;
    static const int64_t zero = 0;
    problem->indices = at->offsets ? materialize(c, at->offsets) : (const char *)&zero;
}

/* False if an index is out of range. */
static bool run_lookup(call *c, device *home, lookup_problem *problem) {
    bool declined = false;
    return TRY_ROUTINE(c, home, look_up, problem, declined);
}

bool are_in_range(call *c, tensor *indices, int64_t size) {
    lookup_problem problem;
    problem.mode = OUTPUT_STORE;
    problem.dtype = WICK_INT64;
    problem.table = problem.values = NULL;
    problem.ndim = indices->ndim;
    for (int d = 0; d < indices->ndim; d++)
        problem.axes[d] = (lookup_axis){indices->strides[d] ? indices->shape[d] : 1, .indices = indices->strides[d]};
    problem.size = size;
    size_t mark = c->held_count;
    problem.indices = materialize(c, indices);
    bool fits = run_lookup(c, indices->home, &problem);
    call_release_to(c, mark);
    return fits;
}

static bool is_ready(const tensor *x) {
    value *contents = storage_value(x->store);
    bool has_data = value_data(contents) != NULL;
    release(contents);
    return has_data;
}

/* Reads to a new tensor, from `offset` on and with its strides. False if an index is out of range. */
static bool read_into(call *c, tensor *result, int64_t offset, tensor *x, const places *at, const int *order) {
    /* What the call goes on holding would be copied by a later write to it. */
    size_t mark = c->held_count;
    const char *first = materialize(c, x);
    if (failed(c))
        return true;
    lookup_problem problem;
    describe_lookup(c, &problem, at, result, order);
    problem.mode = OUTPUT_STORE;
    problem.dtype = x->dtype;
    problem.table = (char *)first + at->table.offset * dtype_size(x->dtype);
    problem.values = value_data(result->store->current) + offset * dtype_size(x->dtype);
    bool fits = run_lookup(c, x->home, &problem);
    call_release_to(c, mark);
    return fits;
}

static tensor *read_at_once(call *c, tensor *x, const places *at, const int *order) {
    layout geometry;
    geometry.ndim = at->table.ndim;
    for (int d = 0; d < geometry.ndim; d++)
        geometry.shape[d] = at->table.shape[d];
    make_dense(&geometry, order);
    tensor *result = tensor_new(c, x->home, x->dtype, &geometry);
    return read_into(c, result, 0, x, at, order) ? result : NULL;
}

tensor *read_places(call *c, tensor *x, const places *at, bool follows_layout) {
    if (failed(c))
        return &placeholder;
    if (!go_at_once(x, at) || !is_ready(at->offsets))
        return at->size ? NULL : gathered(c, table_in(c, x, at->table), at->offsets, follows_layout);
    int order[WICK_MAX_DIMS];
    const layout *table = &at->table;
    if (follows_layout && !(x->is_contiguous && at->offsets->is_contiguous))
        order_dims(table->ndim, table->shape, TENSORS(table_in(c, x, *table), at->offsets), order);
    else
        order_dims(table->ndim, table->shape, NULL, 0, order);
    return read_at_once(c, x, at, order);
}

/* Each element of x in its own place. The routine alone takes such places, and negative strides in them. */
static void all_of(const tensor *x, places *at) {
    read_layout(x, &at->table);
    at->table.offset = at->size = 0;
    at->offsets = NULL;
}

bool copy_small_part(call *c, tensor *whole, int64_t offset, tensor *part) {
    if (failed(c) || !part->home->table->routine.look_up || !part->numel || part->numel > FEW_PLACES ||
        part->dtype != whole->dtype || !is_ready(part))
        return false;
    places at;
    all_of(part, &at);
    return read_into(c, whole, offset, part, &at, NULL);
}

tensor *reversed_on_host(call *c, tensor *x, dim_set dims) {
    places at;
    all_of(x, &at);
    for (int d = 0; d < x->ndim; d++)
        if (has_dim(dims, d)) {
            at.table.offset += (x->shape[d] - 1) * x->strides[d];
            at.table.strides[d] = -x->strides[d];
        }
    int order[WICK_MAX_DIMS];
    order_dims(x->ndim, x->shape, &x, 1, order);
    return read_at_once(c, x, &at, order);
}

/* x, or a copy if a write to `self` could change it. Two wrapped arrays may be the same memory. */
static tensor *apart_from(call *c, const tensor *self, tensor *x) {
    if (failed(c) || is_number(x))
        return x;
    value *target = storage_value(self->store), *source = storage_value(x->store);
    bool overlaps = x->store == self->store || (target->exposed && source->exposed);
    release(target);
    release(source);
    return overlaps ? stored_copy(c, x) : x;
}

static void write_at_once(call *c, tensor *self, places at, tensor *source, output_mode mode) {
    at.offsets = apart_from(c, self, at.offsets);
    source = apart_from(c, self, UNRECORDED(c, convert(c, source, self->home, self->dtype)));
    if (failed(c))
        return;
    lookup_problem problem;
    describe_lookup(c, &problem, &at, source, NULL);
    problem.mode = mode;
    problem.dtype = self->dtype;
    problem.may_overlap = !self->is_contiguous && !is_dense(self);
    problem.values = is_number(source) ? NULL : (char *)materialize(c, source);
    if (is_number(source))
        problem.constant = number_to_lane(source->constant, self->dtype);
    /* While the lease lasts, a thread that writes to another part of the storage leaves the buffer where it is. */
    value *own = expose(c, self, EXPOSE_LEASE);
    if (!own)
        return;
    problem.table = value_data(own) + (self->offset + at.table.offset) * dtype_size(self->dtype);
    bool fits = run_lookup(c, self->home, &problem);
    own->exposed--;
    release(own);
    add_to_count(&self->store->version, 1);
    if (!fits)
        bounded(c, at.offsets, problem.size, 1); /* which names the index */
}

void write_places(call *c, tensor *self, const places *at, tensor *source, bool accumulate) {
    if (failed(c))
        return;
    size_t mark = c->held_count;
    output_mode mode = accumulate ? OUTPUT_SCATTER_ADD : OUTPUT_SCATTER;
    if (accumulate && !is_lane_dtype(self->dtype) && count_places(at))
        add_narrowly(c, self, at, source);
    else if (go_at_once(self, at))
        write_at_once(c, self, *at, source, mode);
    else
        scatter_into(c, mode, table_in(c, self, at->table), at->offsets, source);
    call_release_to(c, mark);
}
