/* Sampling an image at any points, and the points of an affine map. */
#include <string.h>

#include "ops/backward.h"
#include "ops/export.h"
#include "ops/routine.h"
#include "ops/windows.h"

typedef struct sampler {
    tensor *planes; /* [batch, channels, places] */
    int ndim;
    const int64_t *sizes;
    tensor *coordinates[SPATIAL_DIMS]; /* [batch, 1, points], in samples */
    bool blends;
} sampler;

/* Unlike `clamp`, this passes no gradient at the edges themselves. */
static tensor *inside(call *c, tensor *place, int64_t size) {
    tensor *last = integer(c, size - 1);
    return where(c, at_most(c, last, place), last, only_where(c, is_positive(c, place), place));
}

static tensor *reflected(call *c, tensor *place, double low, double length) {
    if (length <= 0)
        return place;
    tensor *distance = apply(c, OP_ABS, plus(c, place, -low));
    tensor *periods = apply(c, OP_TRUNC, divide(c, distance, real(c, 2 * length)));
    tensor *rest = sub(c, distance, times(c, periods, 2 * length));
    return plus(c, where(c, at_most(c, rest, real(c, length)), rest, sub(c, real(c, 2 * length), rest)), low);
}

static tensor *in_samples(call *c, tensor *coordinate, int64_t size, wick_padding outside, bool align_corners) {
    double low = align_corners ? 0 : -0.5, length = (double)(size - align_corners);
    tensor *place = plus(c, times(c, plus(c, coordinate, 1), length / 2), low);
    if (outside == WICK_PAD_REFLECT)
        place = reflected(c, place, low, length);
    return outside == WICK_PAD_CONSTANT ? place : inside(c, place, size);
}

/* Zeros that give x a gradient of zeros, as the nearest sample does. */
static tensor *unmoved(call *c, tensor *x) {
    signature like = signature_like(x);
    return DERIVED(c, &constant_rule, filled(c, &like, 0), x);
}

/* One neighbour's share of each point. Bit d of `corner` chooses the later neighbour along dimension d. */
static tensor *neighbour(call *c, const sampler *from, int corner) {
    tensor *place = integer(c, 0), *exists = NULL, *weight = NULL;
    for (int d = 0; d < from->ndim; d++) {
        bool is_later = corner >> (from->ndim - 1 - d) & 1;
        tensor *size = integer(c, from->sizes[d]), *coordinate = from->coordinates[d];
        tensor *whole = apply(c, from->blends ? OP_FLOOR : OP_ROUND, coordinate);
        tensor *fraction = from->blends ? sub(c, coordinate, whole) : unmoved(c, whole);
        tensor *share = is_later ? fraction : one_minus(c, fraction);
        weight = weight ? mul(c, weight, share) : share;
        whole = is_later ? plus(c, whole, 1) : whole;
        tensor *fits = both(c, at_most(c, integer(c, 0), whole), less(c, whole, size));
        exists = exists ? both(c, exists, fits) : fits;
        place = add(c, mul(c, place, size), cast(c, whole, WICK_INT64));
    }
    tensor *planes = from->planes, *places = only_where(c, exists, place);
    picks which = {layout_arg(c, (int64_t[]){planes->shape[0], planes->shape[1], places->shape[2]}, 3),
                   {0, 1, -1},
                   .indices = {[2] = places}};
    /* As in PyTorch, a point that is not finite gives NaN in an image, and 0 in a volume. */
    return mul(c, only_where(c, exists, picked(c, planes, &which)),
               from->ndim == 2 ? weight : only_where(c, exists, weight));
}

static tensor *by_formula(call *c, tensor *x, tensor *grid, const warp_problem *problem) {
    if (failed(c))
        return &placeholder;
    int ndim = problem->ndim;
    sampler from = {flattened(c, wide(c, x), 2, ndim + 1), ndim, x->shape + 2, .blends = problem->blends};
    tensor *points = unsqueezed(c, flattened(c, wide(c, grid), 1, ndim), 1), *sum = NULL;
    int64_t shape[2 + SPATIAL_DIMS] = {x->shape[0], x->shape[1]};
    for (int d = 0; d < ndim; d++) {
        shape[d + 2] = grid->shape[d + 1];
        from.coordinates[d] = in_samples(c, selected(c, points, 3, ndim - 1 - d), from.sizes[d], problem->outside,
                                         problem->aligns_corners);
    }
    for (int corner = 0; corner < (from.blends ? 1 << ndim : 1); corner++)
        sum = sum ? add(c, sum, neighbour(c, &from, corner)) : neighbour(c, &from, corner);
    return reshaped(c, contiguous(c, cast(c, sum, x->dtype)), x->ndim, shape);
}

/* The parameters hold the problem. */
static void derive_all(call *c, node *n, tensor *g, const bool *needed, tensor **gradients) {
    warp_problem problem;
    memcpy(&problem, n->parameters, sizeof problem);
    if (c->grad) {
        tensor *inputs[] = {fresh_input(c, n, 0), fresh_input(c, n, 1)};
        derive_through(c, by_formula(c, inputs[0], inputs[1], &problem), g, inputs, 2, needed, gradients);
        return;
    }
    tensor *x = channels_last(c, saved_input(c, n, 0)), *grid = saved_input(c, n, 1);
    signature like_grid = signature_like(grid);
    problem.backward = true;
    problem.input = needed[1] && problem.blends ? dense_address(c, x) : NULL;
    problem.grid = dense_address(c, grid);
    problem.output = dense_address(c, channels_last(c, g));
    tensor *spread = needed[0] ? output_like(c, x, &problem.input_gradient) : NULL;
    if (needed[1])
        gradients[1] = problem.blends ? output_like(c, grid, &problem.grid_gradient) : filled(c, &like_grid, 0);
    if (RUN_ROUTINE(c, g->home, warp, &problem) && spread)
        gradients[0] = moved_dim(c, spread, spread->ndim - 1, 1);
}

static tensor *by_routine(call *c, tensor *x, tensor *grid, warp_problem problem) {
    static const rule grid_sample_rule = {"grid_sample", .reads = {READS(0) | READS(1), READS(0) | READS(1)},
                                          .derive_all = derive_all};
    layout shape;
    read_layout(grid, &shape);
    shape.shape[shape.ndim - 1] = problem.channels;
    problem.input = dense_address(c, channels_last(c, x));
    problem.grid = dense_address(c, grid);
    tensor *samples = output_new(c, x->home, x->dtype, shape.ndim, shape.shape, &problem.output);
    if (!RUN_ROUTINE(c, x->home, warp, &problem))
        return &placeholder;
    tensor *result = channels_first(c, samples);
    node *n = RECORD(c, &grid_sample_rule, result, sizeof problem / sizeof(parameter), x, grid);
    if (n)
        memcpy(n->parameters, &problem, sizeof problem);
    return result;
}

/* For few points of a large image, moving its channels last would cost more than all the rest. */
static bool suits_routine(const tensor *x, const warp_problem *problem) {
    enum { MOST_PLACES_PER_POINT = 64 };
    return x->home->table->routine.warp && x->numel && problem->places <= INT32_MAX &&
           problem->places / MOST_PLACES_PER_POINT < problem->points;
}

static tensor *grid_sample(call *c, tensor *x, tensor *grid, wick_interpolation mode, wick_padding outside,
                           bool align_corners) {
    int ndim = x->ndim - 2;
    if (!REQUIRE(c, mode == WICK_NEAREST || mode == WICK_LINEAR, WICK_ERROR_ARGUMENT,
                 "the mode must be nearest or linear, but is %d", mode) ||
        !REQUIRE(c, outside >= WICK_PAD_CONSTANT && outside <= WICK_PAD_REPLICATE, WICK_ERROR_ARGUMENT,
                 "the padding must be constant, reflect or replicate, but is %d", outside) ||
        !require_real(c, x) || !require_same_dtype(c, x, grid) || !require_same_device(c, x, grid) ||
        !REQUIRE(c,
                 (ndim == 2 || ndim == 3) && grid->ndim == x->ndim && grid->shape[0] == x->shape[0] &&
                     grid->shape[ndim + 1] == ndim && count_elements(c, ndim, x->shape + 2),
                 WICK_ERROR_SHAPE, "an input of shape %s cannot be sampled with a grid of shape %s", SHAPE_OF(x),
                 SHAPE_OF(grid)))
        return &placeholder;
    warp_problem problem = {.dtype = x->dtype,
                            ndim,
                            mode == WICK_LINEAR,
                            align_corners,
                            outside,
                            x->shape[0],
                            x->shape[1],
                            .points = count_elements(c, ndim, grid->shape + 1),
                            .places = count_elements(c, ndim, x->shape + 2)};
    memcpy(problem.sizes, x->shape + 2, (size_t)ndim * sizeof *x->shape);
    return !failed(c) && suits_routine(x, &problem) ? by_routine(c, x, grid, problem)
                                                    : by_formula(c, x, grid, &problem);
}

static tensor *affine_grid(call *c, tensor *maps, const int64_t *sizes, int64_t ndim, bool align_corners) {
    if (!REQUIRE_ARRAY(c, sizes, ndim, SPATIAL_DIMS) || !require_real(c, maps) ||
        !REQUIRE(c, ndim >= 2 && maps->ndim == 3 && has_shape(maps, SIZES(maps->shape[0], ndim, ndim + 1)),
                 WICK_ERROR_SHAPE, "maps of shape %s do not fit %" PRId64 " sizes", SHAPE_OF(maps), ndim))
        return &placeholder;
    tensor *columns = wide(c, maps);
    for (int d = 0; d < ndim; d++)
        columns = unsqueezed(c, columns, 1);
    tensor *grid = selected(c, columns, columns->ndim - 1, ndim);
    for (int d = 0; d < ndim; d++) {
        int64_t size = sizes[ndim - 1 - d];
        if (!REQUIRE(c, size > 0, WICK_ERROR_SHAPE, "the sizes must be positive, but are %s",
                     format_shape((int)ndim, sizes).text))
            return &placeholder;
        tensor *twice = times(c, cast(c, counting(c, maps->home, size, d + 1), columns->dtype), 2);
        tensor *line = divide(c, plus(c, twice, (double)(1 - size)), integer(c, size - (align_corners && size > 1)));
        grid = add(c, grid, mul(c, line, selected(c, columns, columns->ndim - 1, d)));
    }
    return contiguous(c, cast(c, grid, maps->dtype));
}

EXPORT(grid_sample,
       (wick_tensor x, wick_tensor grid, wick_interpolation mode, wick_padding outside, wick_bool align_corners),
       grid_sample(c, RAISED(x), RAISED(grid), mode, outside, align_corners))
EXPORT(affine_grid, (wick_tensor maps, const int64_t *sizes, int64_t ndim, wick_bool align_corners),
       affine_grid(c, TENSOR(maps), sizes, ndim, align_corners))
