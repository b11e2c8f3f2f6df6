/* Adding at places in an 8- or 16-bit tensor. Sums are made in its lane's type and rounded once, at a cost that follows
 * the number of places and not the tensor's size. */
#include "ops/ordering.h"
#include "ops/places.h"

static int64_t span_of(const tensor *x) {
    int64_t last = 0;
    for (int d = 0; d < x->ndim; d++)
        last += (x->shape[d] - 1) * x->strides[d];
    return last + 1;
}

bool adds_sparsely(const tensor *self, const places *at) {
    /* The elements that can be widened for the cost of a place, of sorting an offset, and of a dozen programs. */
    enum { PER_PLACE = 4, PER_OFFSET = 64, FIXED = 1 << 15 };
    return !is_lane_dtype(self->dtype) && (double)span_of(self) > PER_PLACE * (double)count_places(at) +
                                                                      PER_OFFSET * (double)at->offsets->numel + FIXED;
}

static void add_to_widened_span(call *c, tensor *self, const places *at, tensor *source) {
    layout whole = {1, self->offset, {span_of(self)}, {1}}, part;
    tensor *wide = copy_as(c, tensor_alias(c, self, &whole), self->home, dtype_of_lane(lane_of(self->dtype)), &whole);
    read_layout(self, &part);
    part.offset = 0;
    tensor *totals = tensor_alias(c, wide, &part);
    write_places(c, totals, at, source, true);
    write_into(c, self, totals);
}

/* For each key, the row-major place of the first that equals it. */
static tensor *first_equal(call *c, tensor *keys) {
    tensor *all = as_vector(c, keys), *order = sorted_places(c, all, 0, all->numel, false);
    return looked_up(c, order, 0, places_among(c, gather(c, all, 0, order), keys, false));
}

/* What each place will hold. Each starts with a wide copy of its element, and those that meet add to the first's. */
static tensor *totals_at(call *c, tensor *self, const places *at, tensor *source) {
    /* Along the dimensions that have one offset and never meet, whole rows are handled as one. */
    layout keyed = at->table, copies = at->table;
    int ndim = keyed.ndim;
    int64_t row = 1;
    dim_set rows = 0;
    for (int d = ndim - 1; d >= 0; d--)
        if (keyed.strides[d] && !broadcast_stride(at->offsets, ndim, d)) {
            rows |= 1U << d;
            copies.strides[d] = row;
            row *= keyed.shape[d];
            keyed.shape[d] = 1;
        }
    places firsts = {copies, .offsets = NULL};
    for (int64_t d = ndim - 1, stride = row; d >= 0; stride *= keyed.shape[d--])
        if (!has_dim(rows, (int)d)) {
            copies.strides[d] = stride;
            firsts.table.strides[d] = 0;
        }
    firsts.table.offset = 0;
    firsts.offsets = mul(c, first_equal(c, add(c, at->offsets, positions(c, self->home, &keyed))), integer(c, row));
    tensor *totals =
        copy_as(c, read_places(c, self, at, false), self->home, dtype_of_lane(lane_of(self->dtype)), &copies);
    write_places(c, totals, &firsts, source, true);
    return read_places(c, totals, &firsts, false);
}

void add_narrowly(call *c, tensor *self, const places *at, tensor *source) {
    size_t mark = c->held_count;
    if (adds_sparsely(self, at)) /* Whatever has read the buffer lets go of it first, or the write would copy it. */
        write_places(c, self, at, call_keep_only(c, mark, totals_at(c, self, at, source)), false);
    else
        add_to_widened_span(c, self, at, source);
}
