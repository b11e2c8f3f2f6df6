/* Padding. */
#include "ops/export.h"
#include "ops/lookup.h"
#include "ops/remap.h"
#include "ops/windows.h"

DERIVATIVE(pad, 0) {
    int64_t amounts[2 * WICK_MAX_DIMS] = {0};
    for (int i = 0; i < 2 * g->ndim; i++)
        amounts[i] = -n->parameters[i].integer;
    return padded(c, g, amounts, 0);
}

/* With no `filler`, the borders are left for the caller to write. */
static tensor *framed(call *c, tensor *x, const int64_t *amounts, const double *filler) {
    layout shape;
    read_layout(x, &shape);
    int64_t starts[WICK_MAX_DIMS] = {0};
    for (int d = 0; d < shape.ndim; d++, amounts += 2) {
        int64_t size = shape.shape[d], first = amounts[0] < 0 ? -amounts[0] : 0,
                kept = size - first + (amounts[1] < 0 ? amounts[1] : 0);
        shape.shape[d] += amounts[0] + amounts[1];
        starts[d] = amounts[0] + first;
        x = kept == size ? x : kept > 0 ? sliced(c, x, d, first, kept, 1) : sliced(c, x, d, 0, 0, 1);
    }
    if (has_shape(x, shape.ndim, shape.shape))
        return cloned(c, x);
    shape = layout_arg(c, shape.shape, shape.ndim);
    tensor *result =
        filler ? copy_as(c, real(c, *filler), x->home, x->dtype, &shape) : tensor_new(c, x->home, x->dtype, &shape);
    tensor *inside = result;
    for (int d = 0; d < shape.ndim && x->numel; d++)
        inside = sliced(c, inside, d, starts[d], x->shape[d], 1);
    if (x->numel)
        write_into(c, inside, x);
    return result;
}

tensor *padded(call *c, tensor *x, const int64_t *amounts, double filler) {
    if (failed(c))
        return &placeholder;
    tensor *result = UNRECORDED(c, framed(c, x, amounts, &filler));
    node *n = RECORD(c, &pad_rule, result, 2 * x->ndim, x);
    for (int i = 0; n && i < 2 * x->ndim; i++)
        n->parameters[i].integer = amounts[i];
    return result;
}

/* For each place of a padded dimension, the one that it copies. */
static tensor *sources(call *c, const tensor *x, int dim, int64_t before, int64_t after, wick_padding mode) {
    int64_t size = x->shape[dim], most = before > after ? before : after;
    if (!size || size + before + after < 1 || (mode != WICK_PAD_REPLICATE && most > size - (mode == WICK_PAD_REFLECT)))
        return REFUSE(c, WICK_ERROR_SHAPE,
                      "a padding of %" PRId64 " and %" PRId64 " does not fit dimension %d of the shape %s", before,
                      after, dim, SHAPE_OF(x));
    tensor *place = sub(c, counting(c, x->home, size + before + after, 0), integer(c, before)),
           *last = integer(c, size - 1);
    if (mode == WICK_PAD_REPLICATE)
        return clamp(c, place, integer(c, 0), last);
    if (mode == WICK_PAD_REFLECT)
        return sub(c, last, apply(c, OP_ABS, sub(c, last, apply(c, OP_ABS, place))));
    /* Cropping comes first, so what is left is what goes round. */
    int64_t first = before < 0 ? -before : 0, kept = size - first + (after < 0 ? after : 0);
    tensor *turned =
        elementwise(c, OP_MOD, WICK_INT64, add(c, place, integer(c, kept - first)), integer(c, kept), NULL);
    return most > kept ? REFUSE(c, WICK_ERROR_SHAPE, "a padding of %" PRId64 " goes round more than once", most)
                       : add(c, turned, integer(c, first));
}

/* Borders that copy elements. `places` has the `sources` of each dimension that is padded, and NULL for the others. */
typedef struct borders {
    const int64_t *amounts;
    tensor *places[WICK_MAX_DIMS];
} borders;

/* Picks `places` along a dimension, or with NULL, each in its own place. */
static void pick_from(call *c, picks *which, int dim, tensor *places) {
    which->follows[dim] = places ? -1 : dim;
    which->indices[dim] = places ? followed_by(c, places, which->result.ndim - 1 - dim) : NULL;
}

/* The part of the padded tensor before or after x along `dim`, and within x along the earlier dimensions. Sets which
 * elements of x it copies. */
static tensor *border_of(call *c, tensor *whole, const borders *all, int dim, bool is_after, picks *which) {
    *which = (picks){.result.ndim = whole->ndim};
    for (int d = 0; d < which->result.ndim && !failed(c); d++) {
        if (!all->places[d]) {
            pick_from(c, which, d, NULL);
            continue;
        }
        int64_t size = whole->shape[d], before = all->amounts[2 * (size_t)d], after = all->amounts[2 * (size_t)d + 1];
        int64_t first = before < 0 ? 0 : before < size ? before : size, last = size - (after > 0 ? after : 0);
        last = last > first ? last : first;
        int64_t start = d < dim ? first : d == dim && is_after ? last : 0;
        int64_t end = d < dim ? last : d == dim && !is_after ? first : size;
        whole = sliced(c, whole, d, start, end - start, 1);
        pick_from(c, which, d, sliced(c, all->places[d], 0, start, end - start, 1));
    }
    read_layout(whole, &which->result);
    return whole;
}

/* Copies elements of x to the borders of `whole`, or going `backward`, adds the borders to those elements. */
static void exchange_borders(call *c, tensor *x, tensor *whole, const borders *all, bool backward) {
    for (int side = 0; side < 2 * x->ndim && !failed(c); side++) {
        if (all->amounts[side] <= 0)
            continue;
        picks which;
        tensor *border = border_of(c, whole, all, side / 2, side % 2, &which);
        if (backward)
            put_known(c, x, &which, all_dims(x->ndim), border, true);
        else
            write_into(c, border, picked_known(c, x, &which, all_dims(x->ndim)));
    }
}

/* The parameters are the amounts, and then the mode. */
DERIVATIVE(border, 0) {
    int64_t amounts[2 * WICK_MAX_DIMS] = {0};
    borders all = {.amounts = amounts};
    g = wide(c, g);
    tensor *total = contiguous(c, pad_derivative(c, n, g, input));
    for (size_t d = 0, ndim = (size_t)total->ndim; d < ndim; d++) {
        int64_t before = amounts[2 * d] = n->parameters[2 * d].integer;
        int64_t after = amounts[2 * d + 1] = n->parameters[2 * d + 1].integer;
        if (before || after)
            all.places[d] = sources(c, total, (int)d, before, after, (wick_padding)n->parameters[2 * ndim].integer);
    }
    exchange_borders(c, total, g, &all, true);
    return total;
}

/* Up to this many places, their offsets stay in the cache, and one lookup of all beats a pass for each border. */
enum { FEW_PLACES = 1 << 15 };

static bool has_few_places(const tensor *x, const borders *all) {
    double count = 1;
    for (int d = 0; d < x->ndim; d++)
        count *= all->places[d] ? (double)all->places[d]->numel : 1;
    return count <= FEW_PLACES;
}

static tensor *looked_up_whole(call *c, tensor *x, const borders *all) {
    picks which = {0};
    read_layout(x, &which.result);
    for (int d = 0; d < x->ndim; d++) {
        which.result.shape[d] = all->places[d] ? all->places[d]->numel : x->shape[d];
        pick_from(c, &which, d, all->places[d]);
    }
    return picked_known(c, x, &which, all_dims(x->ndim));
}

/* With many places, the inside is copied once, in either direction, and only the borders are looked up. */
static tensor *bordered(call *c, tensor *x, const borders *all, wick_padding mode) {
    if (failed(c))
        return &placeholder;
    bool is_small = has_few_places(x, all);
    tensor *result = is_small ? remapped(c, x, all->places) : UNRECORDED(c, remapped(c, x, all->places));
    if (is_small)
        return result ? result : looked_up_whole(c, x, all);
    if (!result) {
        pause_grad(c);
        result = contiguous(c, framed(c, x, all->amounts, NULL));
        exchange_borders(c, x, result, all, false);
        resume_grad(c);
    }
    int count = 2 * x->ndim;
    node *n = RECORD(c, &border_rule, result, count + 1, x);
    for (int i = 0; n && i <= count; i++)
        n->parameters[i].integer = i < count ? all->amounts[i] : mode;
    return result;
}

static tensor *pad(call *c, tensor *x, const int64_t *given, int64_t count, wick_padding mode, double filler) {
    int64_t amounts[2 * WICK_MAX_DIMS] = {0};
    if (!REQUIRE_ARRAY(c, given, count, 2 * (int64_t)WICK_MAX_DIMS) ||
        !REQUIRE(c, mode >= WICK_PAD_CONSTANT && mode <= WICK_PAD_CIRCULAR, WICK_ERROR_ARGUMENT,
                 "%d is not a kind of padding", mode) ||
        !REQUIRE(c, count % 2 == 0 && count / 2 <= x->ndim - (mode != WICK_PAD_CONSTANT), WICK_ERROR_SHAPE,
                 "%" PRId64 " amounts of padding do not fit the shape %s", count, SHAPE_OF(x)))
        return &placeholder;
    channel_order order = channel_order_of(c, x);
    tensor *y = in_order(c, x, order);
    borders all = {.amounts = amounts};
    for (int d = x->ndim - 1; count; d--, count -= 2, given += 2) {
        int dim = dim_in_order(d, x->ndim, order);
        int64_t before = given[0], after = given[1], size = x->shape[d];
        if (before < -size || after < -size || before > MAX_ELEMENTS || after > MAX_ELEMENTS ||
            (before < 0 && after < 0 && size + before + after < 0))
            return REFUSE(c, WICK_ERROR_SHAPE,
                          "a padding of %" PRId64 " and %" PRId64 " does not fit a size of %" PRId64, before, after,
                          size);
        tensor *places = mode == WICK_PAD_CONSTANT ? NULL : sources(c, x, d, before, after, mode);
        all.places[dim] = before || after ? places : NULL;
        amounts[2 * (size_t)dim] = before;
        amounts[2 * (size_t)dim + 1] = after;
    }
    require_fits(c, number_of_real(filler), x->dtype);
    y = mode == WICK_PAD_CONSTANT ? padded(c, y, amounts, filler) : bordered(c, y, &all, mode);
    return order == CHANNELS_FIRST ? y : out_of_order(c, y, order);
}

EXPORT(pad, (wick_tensor x, const int64_t *amounts, int64_t count, wick_padding mode, double filler),
       pad(c, TENSOR(x), amounts, count, mode, filler))
