#include "ops/standardising.h"

#include "ops/export.h"
#include "ops/routine.h"
#include "ops/windows.h"

/* The inputs of a node. Only the first three have gradients. */
enum { X, WEIGHT, BIAS, DIMS, EPSILON, MEAN, INVERSE_DEVIATION, ROW_MOMENTS };
enum {
    READS_ALL = READS(X) | READS(WEIGHT) | READS(DIMS) | READS(EPSILON) | READS(MEAN) | READS(INVERSE_DEVIATION) |
                READS(ROW_MOMENTS)
};

/* And its parameters. */
enum { HAS_WEIGHT, METHOD, IS_BIAS_LEVEL, MEMBERS, PARAMETER_COUNT };

norm_method method_for_channels(call *c, tensor *x, const norm *how, bool needs_moments) {
    enum { LONGEST_GROUP = 1 << 18 }; /* the rows routine gains by keeping one in the cache */
    if (failed(c) || !x->numel)
        return BY_FORMULA;
    const routines *offered = &x->home->table->routine;
    int64_t count = count_over(x, how->dims);
    if (channel_order_of(c, x) != CHANNELS_FIRST || x->numel == x->shape[0] * x->shape[1])
        return offered->columns && x->dtype == working(x->dtype) && x->shape[1] > 1 && count > 1 ? BY_COLUMNS
                                                                                                 : BY_FORMULA;
    bool is_per_item = !(how->dims & 1);
    return offered->has_group_norm && is_per_item && !needs_moments && count * how->members <= LONGEST_GROUP
               ? BY_GROUPS
               : BY_FORMULA;
}

moments with_deviation(call *c, tensor *mean, tensor *variance, double epsilon) {
    return (moments){mean, variance, inverse_root(c, plus(c, variance, epsilon))};
}

/* Replaces each channel's value with the mean of its group of `members` channels. Groups are dealt with only in these
 * small tensors, so that passes over the input see whole rows of channels. */
static tensor *group_mean(call *c, tensor *x, int64_t members) {
    if (members <= 1 || failed(c))
        return x;
    tensor *groups = reshaped(c, x, SIZES(x->shape[0], x->shape[1] / members, members));
    return reshaped(c, expanded(c, mean_over(c, groups, 1U << 2), groups->ndim, groups->shape), x->ndim, x->shape);
}

static columns_problem columns_of(call *c, tensor *x, tensor *gradient, dim_set dims) {
    int64_t batch = dims & 1 ? 1 : x->shape[0];
    return (columns_problem){.dtype = x->dtype,
                             .batch = batch,
                             .rows = count_over(x, dims),
                             .width = x->shape[1],
                             .x = dense_address(c, channels_last(c, x)),
                             .gradient = gradient ? dense_address(c, channels_last(c, gradient)) : NULL};
}

/* To fill in with a value for each channel of each of `batch` items. It broadcasts against x. */
static tensor *channel_values(call *c, const tensor *x, int64_t batch, void **address) {
    int64_t shape[WICK_MAX_DIMS];
    for (int d = 0; d < x->ndim; d++)
        shape[d] = !d ? batch : d == 1 ? x->shape[1] : 1;
    return output_new(c, x->home, working(x->dtype), x->ndim, shape, address);
}

static void sum_columns(call *c, const tensor *x, columns_problem problem, column_function function, tensor **first,
                        tensor **second) {
    problem.function = function;
    *first = channel_values(c, x, problem.batch, &problem.results[0]);
    *second = channel_values(c, x, problem.batch, &problem.results[1]);
    (void)RUN_ROUTINE(c, x->home, columns, &problem);
}

static moments moments_of(call *c, tensor *x, const norm *how) {
    tensor *mean, *variance;
    if (how->method == BY_COLUMNS) {
        tensor *own;
        sum_columns(c, x, columns_of(c, x, NULL, how->dims), COLUMN_MOMENTS, &own, &variance);
        mean = contiguous(c, group_mean(c, own, how->members));
        variance = how->members > 1 ? add(c, variance, square(c, sub(c, own, mean))) : variance;
    } else {
        x = wide(c, x);
        mean = contiguous(c, group_mean(c, mean_over(c, x, how->dims), how->members));
        variance = mean_over(c, square(c, sub(c, x, mean)), how->dims);
    }
    return with_deviation(c, mean, group_mean(c, variance, how->members), how->epsilon);
}

/* Whether a weight is the same throughout each set of elements that have common statistics. */
static bool is_level(const tensor *weight, const tensor *mean) {
    return !weight || broadcasts_to(weight, mean->ndim, mean->shape);
}

tensor *standardised(call *c, tensor *x, const moments *from, tensor *weight, tensor *bias) {
    tensor *y = sub(c, wide(c, x), from->mean), *scale = from->inverse_deviation;
    if (weight)
        y = is_level(weight, from->mean) ? mul(c, y, mul(c, scale, weight)) : mul(c, mul(c, y, scale), weight);
    else
        y = mul(c, y, scale);
    return cast(c, bias ? add(c, y, bias) : y, x->dtype);
}

static rows_problem rows_of(call *c, tensor *x, const norm *how) {
    int64_t groups = how->method == BY_GROUPS ? x->shape[1] / how->members : 1, rows = x->shape[0] * groups;
    return (rows_problem){how->method == BY_GROUPS ? ROW_GROUP_NORM : ROW_LAYER_NORM,
                          .dtype = x->dtype,
                          .rows = rows,
                          .width = x->numel / rows,
                          .x = dense_address(c, x),
                          .epsilon = how->epsilon,
                          .weight = dense_address(c, how->weight),
                          .bias = dense_address(c, how->bias),
                          .groups = groups,
                          .members = how->members};
}

/* NULL if the routine declines. */
static tensor *rows_forward(call *c, tensor *x, const norm *how, tensor **row_moments) {
    if (failed(c) || !x->numel || (how->weight && how->weight->dtype != x->dtype) ||
        (how->bias && how->bias->dtype != x->dtype))
        return NULL;
    rows_problem problem = rows_of(c, x, how);
    tensor *result = output_like(c, x, &problem.y);
    tensor *pair = output_new(c, x->home, working(x->dtype), SIZES(2, problem.rows), &problem.moments);
    bool declined = false;
    if (!TRY_ROUTINE(c, x->home, rows, &problem, declined))
        return NULL;
    *row_moments = pair;
    return result;
}

static bool rows_backward(call *c, node *n, tensor *x, const norm *how, tensor *g, const bool *needed,
                          tensor **gradients) {
    rows_problem problem = rows_of(c, x, how);
    problem.backward = true;
    problem.gradient = dense_address(c, g);
    problem.moments = dense_address(c, saved_input(c, n, ROW_MOMENTS));
    gradients[X] = output_like(c, x, &problem.x_gradient);
    void **addresses[] = {[WEIGHT] = &problem.weight_gradient, [BIAS] = &problem.bias_gradient};
    for (int i = WEIGHT; i <= BIAS; i++)
        if (needed[i])
            gradients[i] = how->method == BY_GROUPS
                               ? channel_values(c, x, x->shape[0], addresses[i])
                               : output_new(c, x->home, working(x->dtype), 1, &problem.width, addresses[i]);
    bool declined = false;
    return TRY_ROUTINE(c, x->home, rows, &problem, declined);
}

static tensor *blend_columns(call *c, tensor *x, columns_problem problem, tensor *gain, tensor *shift, tensor *tilt) {
    tensor *result = output_like(c, channels_last(c, x), &problem.x_gradient);
    problem.function = COLUMN_GRADIENT;
    problem.gain = dense_address(c, gain);
    problem.shift = dense_address(c, shift);
    problem.tilt = dense_address(c, tilt);
    return RUN_ROUTINE(c, x->home, columns, &problem) ? channels_first(c, result) : &placeholder;
}

/* By the formula, whose two passes over x may be the columns routine's. */
static void derive_from(call *c, tensor *x, const norm *how, const moments *from, bool is_bias_level, tensor *g,
                        const bool *needed, tensor **gradients) {
    bool level = is_level(how->weight, from->mean);
    tensor *scale = from->inverse_deviation, *weighted = level ? g : mul(c, g, how->weight), *centred = NULL, *total,
           *along;
    columns_problem columns = {0};
    if (how->method == BY_COLUMNS) {
        columns = columns_of(c, x, g, how->dims);
        columns.mean = dense_address(c, from->mean);
        sum_columns(c, x, columns, COLUMN_SUMS, &total, &along);
    } else {
        centred = sub(c, wide(c, x), from->mean);
        total = sum_over(c, weighted, how->dims);
        along = sum_over(c, mul(c, weighted, centred), how->dims);
    }
    along = x->numel ? mul(c, along, scale) : along; /* no elements have a deviation of NaN */
    gradients[BIAS] = level && is_bias_level ? total : g;
    gradients[WEIGHT] = !needed[WEIGHT] ? NULL : level ? along : mul(c, g, mul(c, centred, scale));
    if (!needed[X])
        return;
    tensor *share = times(c, scale, 1 / (double)count_over(x, how->dims)), *gain = scale;
    if (level && how->weight) {
        total = mul(c, total, how->weight);
        along = mul(c, along, how->weight);
        gain = mul(c, scale, how->weight);
    }
    tensor *shift = mul(c, share, group_mean(c, total, how->members)),
           *tilt = mul(c, mul(c, share, scale), group_mean(c, along, how->members));
    gradients[X] = centred ? sub(c, sub(c, mul(c, weighted, gain), shift), mul(c, centred, tilt))
                           : blend_columns(c, x, columns, gain, shift, tilt);
}

static void derive_all(call *c, node *n, tensor *g, const bool *needed, tensor **gradients) {
    tensor *x = saved_input(c, n, X);
    norm how = {n->parameters[HAS_WEIGHT].integer ? saved_input(c, n, WEIGHT) : NULL,
                .epsilon = saved_number(c, n, EPSILON).real, .dims = (dim_set)saved_number(c, n, DIMS).integer,
                .members = n->parameters[MEMBERS].integer,
                .method = c->grad ? BY_FORMULA : (norm_method)n->parameters[METHOD].integer};
    bool by_rows = how.method == BY_ROWS || how.method == BY_GROUPS;
    if (failed(c) || (by_rows && rows_backward(c, n, x, &how, g, needed, gradients)))
        return;
    moments from = c->grad || by_rows ? moments_of(c, x, &how)
                                      : (moments){saved_input(c, n, MEAN), NULL, saved_input(c, n, INVERSE_DEVIATION)};
    derive_from(c, x, &how, &from, n->parameters[IS_BIAS_LEVEL].integer, wide(c, g), needed, gradients);
}

tensor *normalised(call *c, tensor *x, norm how, moments *found) {
    static const rule normalise_rule = {"normalization", .reads = {READS_ALL, READS_ALL, READS_ALL},
                                        .derive_all = derive_all};
    bool by_rows = how.method == BY_ROWS || how.method == BY_GROUPS;
    pause_grad(c);
    tensor *row_moments = NULL, *result = by_rows ? rows_forward(c, x, &how, &row_moments) : NULL;
    *found = result ? (moments){0} : moments_of(c, x, &how);
    result = after_pause(c, result ? result : standardised(c, x, found, how.weight, how.bias));
    node *n = !c->grad
                  ? NULL
                  : RECORD(c, &normalise_rule, result, PARAMETER_COUNT, x, how.weight, how.bias, integer(c, how.dims),
                           real(c, how.epsilon), found->mean, found->inverse_deviation, row_moments);
    if (n) {
        n->parameters[HAS_WEIGHT].integer = how.weight != NULL;
        n->parameters[METHOD].integer = by_rows && !row_moments ? BY_FORMULA : how.method;
        n->parameters[IS_BIAS_LEVEL].integer = !row_moments && is_level(how.bias, found->mean);
        n->parameters[MEMBERS].integer = how.members;
    }
    return result;
}
