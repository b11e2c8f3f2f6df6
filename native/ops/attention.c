/* Scaled dot-product attention. */
#include <string.h>

#include "backends/attention_dropout.h"
#include "ops/backward.h"
#include "ops/export.h"
#include "ops/random.h"
#include "ops/replay.h"
#include "ops/routine.h"

/* The inputs of a node, each [batch, head, row, column] but for the last. */
enum { QUERY, KEY, VALUE, MASK, LOG_SUMS };
enum { READS_ALL = READS(QUERY) | READS(KEY) | READS(VALUE) | READS(MASK) | READS(LOG_SUMS) | READS_RESULT };

typedef struct settings {
    double scale, dropout;
    uint64_t seed;
    bool is_causal, has_mask;
} settings;

static tensor *on_bits(call *c, opcode op, tensor *a, tensor *b) {
    return elementwise(c, op, WICK_INT64, a, b, NULL);
}

/* `dropout_mix`, of the low halves of int64s. */
static tensor *mixed(call *c, tensor *bits) {
    static const int64_t factors[] = {1, DROPOUT_FIRST_FACTOR, DROPOUT_SECOND_FACTOR};
    for (int i = 0; i < 3; i++) {
        bits = on_bits(c, OP_AND, on_bits(c, OP_MUL, bits, integer(c, factors[i])), integer(c, UINT32_MAX));
        bits = on_bits(c, OP_XOR, bits, on_bits(c, OP_DIV, bits, integer(c, i == 1 ? 1 << 15 : 1 << 16)));
    }
    return bits;
}

/* Drops the very weights that the routine did. Only a key for each row comes from the host. */
static tensor *dropped_again(call *c, tensor *weights, const settings *how) {
    int64_t *keys, rows = count_elements(c, 3, weights->shape);
    tensor *halves = output_new(c, device_arg(c, WICK_CPU), WICK_INT64,
                                SIZES(2, weights->shape[0], weights->shape[1], weights->shape[2], 1), (void **)&keys);
    if (failed(c))
        return &placeholder;
    for (int64_t row = 0; row < rows; row++) {
        uint64_t key = dropout_row_key(how->seed, (uint64_t)row);
        keys[row] = (uint32_t)key;
        keys[rows + row] = (uint32_t)(key >> 32);
    }
    halves = convert(c, halves, weights->home, WICK_INT64);
    tensor *bits = mixed(c, add(c, counting(c, weights->home, weights->shape[3], 0), selected(c, halves, 0, 0)));
    bits = mixed(c, on_bits(c, OP_XOR, bits, selected(c, halves, 0, 1)));
    tensor *is_kept = at_most(c, integer(c, (int64_t)(how->dropout * 0x1p32)), bits);
    return times(c, only_where(c, is_kept, weights), 1 / (1 - how->dropout));
}

/* With the whole matrix of scores, for a mask that wants a gradient of that size, and for second derivatives, which
 * repeat what the routine has done. */
static tensor *by_formula(call *c, tensor *const *inputs, const settings *how, bool repeats, wick_generator source) {
    tensor *mask = inputs[MASK], *never = real(c, -INFINITY);
    tensor *scores = times(c, matmul(c, wide(c, inputs[QUERY]), transposed(c, wide(c, inputs[KEY]), 2, 3)), how->scale);
    if (mask)
        scores = mask->dtype == WICK_BOOL ? where(c, mask, scores, never) : add(c, scores, mask);
    if (how->is_causal)
        scores = where(
            c,
            at_most(c, counting(c, scores->home, scores->shape[3], 0), counting(c, scores->home, scores->shape[2], 1)),
            scores, never);
    tensor *is_blind = reduce(c, OUTPUT_PRODUCT, equal(c, scores, never), WICK_BOOL, 1U << 3);
    tensor *weights = zero_where(c, is_blind, softmax(c, zero_where(c, is_blind, scores), 3, false));
    weights = repeats && how->dropout ? dropped_again(c, weights, how) : dropout(c, weights, how->dropout, 0, source);
    return cast(c, matmul(c, weights, wide(c, inputs[VALUE])), inputs[QUERY]->dtype);
}

static head_array heads_of(call *c, tensor *x, bool is_mask) {
    if (!x)
        return (head_array){0};
    x = is_mask || x->strides[3] == 1 ? x : UNRECORDED(c, contiguous(c, x));
    void *data = address_of(c, &x);
    return (head_array){data, x->strides[0], x->strides[1], x->strides[2], is_mask ? x->strides[3] : 1};
}

/* With heads and rows in the order that `like` has them, so that merging the heads afterwards needs no copy. */
static tensor *heads_new(call *c, tensor *like, int64_t width, head_array *array) {
    bool rows_outside = like->strides[2] > like->strides[1] && like->strides[1] && like->strides[3] == 1;
    layout geometry = layout_arg(c, (int64_t[]){like->shape[0], like->shape[1], like->shape[2], width}, 4);
    if (rows_outside)
        make_dense(&geometry, (int[]){3, 1, 2, 0});
    tensor *result = tensor_new(c, like->home, like->dtype, &geometry);
    *array = heads_of(c, result, true);
    array->column_stride = 1;
    return result;
}

static attention_problem problem_of(call *c, tensor *const *inputs, const settings *how) {
    const tensor *query = inputs[QUERY], *values = inputs[VALUE];
    return (attention_problem){
        .dtype = query->dtype,
        .batch = query->shape[0],
        .heads = query->shape[1],
        .queries = query->shape[2],
        .keys = values->shape[2],
        .key_width = query->shape[3],
        .value_width = values->shape[3],
        .scale = how->scale,
        .is_causal = how->is_causal,
        .mask_dtype = inputs[MASK] ? inputs[MASK]->dtype : WICK_BOOL,
        .dropout = how->dropout,
        .seed = how->seed,
        .seed_place = place_of_seed(how->seed),
        .query = heads_of(c, inputs[QUERY], false),
        .key = heads_of(c, inputs[KEY], false),
        .value = heads_of(c, inputs[VALUE], false),
        .mask = heads_of(c, inputs[MASK], true),
    };
}

static void derive_all(call *c, node *n, tensor *g, const bool *needed, tensor **gradients) {
    settings how;
    memcpy(&how, n->parameters, sizeof how);
    tensor *inputs[LOG_SUMS] = {0};
    for (int i = 0; i < MASK + how.has_mask; i++)
        inputs[i] = c->grad ? fresh_input(c, n, i) : saved_input(c, n, i);
    if (c->grad) {
        if (!failed(c))
            derive_through(c, by_formula(c, inputs, &how, true, 0), g, inputs, MASK, needed, gradients);
        return;
    }
    attention_problem problem = problem_of(c, inputs, &how);
    problem.backward = true;
    problem.output = heads_of(c, saved_result(c, n), false);
    problem.log_sums = dense_address(c, saved_input(c, n, LOG_SUMS));
    problem.output_gradient = heads_of(c, g, false);
    head_array *arrays[] = {&problem.query_gradient, &problem.key_gradient, &problem.value_gradient};
    for (int i = 0; i < MASK; i++)
        gradients[i] = heads_new(c, inputs[i], inputs[i]->shape[3], arrays[i]);
    (void)RUN_ROUTINE(c, g->home, attend, &problem);
}

static tensor *by_routine(call *c, tensor *const *inputs, const settings *how) {
    static const rule attention_rule = {"attention", .reads = {READS_ALL, READS_ALL, READS_ALL},
                                        .derive_all = derive_all};
    attention_problem problem = problem_of(c, inputs, how);
    tensor *query = inputs[QUERY], *result = heads_new(c, query, problem.value_width, &problem.output);
    tensor *log_sums = output_new(c, query->home, working(query->dtype), 3, query->shape, &problem.log_sums);
    if (!RUN_ROUTINE(c, query->home, attend, &problem))
        return &placeholder;
    node *n = RECORD(c, &attention_rule, result, sizeof *how / sizeof(parameter), query, inputs[KEY], inputs[VALUE],
                     inputs[MASK], log_sums);
    if (n)
        memcpy(n->parameters, how, sizeof *how);
    return result;
}

/* Broadcasts to the batch, and makes that two dimensions. */
static tensor *as_heads(call *c, tensor *x, layout batch, int64_t rows, int64_t columns) {
    int64_t heads = batch.ndim ? batch.shape[batch.ndim - 1] : 1,
            items = count_elements(c, batch.ndim ? batch.ndim - 1 : 0, batch.shape);
    insert_dim(c, &batch, batch.ndim, rows, 0);
    insert_dim(c, &batch, batch.ndim, columns, 0);
    x = has_shape(x, batch.ndim, batch.shape) ? x : expanded(c, x, batch.ndim, batch.shape);
    return x->ndim == 4 ? x : reshaped(c, x, SIZES(items, heads, rows, columns));
}

static int64_t size_from_end(const tensor *x, int back) {
    return x->shape[x->ndim - back];
}

static bool require_operands(call *c, tensor *const *inputs, layout *batch) {
    const tensor *query = inputs[QUERY], *key = inputs[KEY], *values = inputs[VALUE], *mask = inputs[MASK];
    if (!REQUIRE(c,
                 query->ndim >= 2 && key->ndim >= 2 && values->ndim >= 2 &&
                     size_from_end(query, 1) == size_from_end(key, 1) &&
                     size_from_end(key, 2) == size_from_end(values, 2),
                 WICK_ERROR_SHAPE, "a query of shape %s, a key of shape %s and a value of shape %s do not fit",
                 SHAPE_OF(query), SHAPE_OF(key), SHAPE_OF(values)))
        return false;
    for (int i = 0; i < MASK && require_same_dtype(c, query, inputs[i]) && require_same_device(c, query, inputs[i]);
         i++)
        broadcast_with(c, batch, &(tensor){.ndim = inputs[i]->ndim - 2, .shape = inputs[i]->shape});
    return require_real(c, query) &&
           (!mask || (require_same_device(c, query, mask) &&
                      (mask->dtype == WICK_BOOL || mask->dtype == WICK_FLOAT32 || require_same_dtype(c, query, mask))));
}

static tensor *attention(call *c, tensor **inputs, settings how, wick_generator source) {
    layout batch = {0};
    if (!require_operands(c, inputs, &batch) || !REQUIRE(c, how.dropout >= 0 && how.dropout <= 1, WICK_ERROR_ARGUMENT,
                                                         "the dropout must be from 0 to 1, but is %g", how.dropout))
        return &placeholder;
    int64_t queries = size_from_end(inputs[QUERY], 2), keys = size_from_end(inputs[KEY], 2),
            width = size_from_end(inputs[VALUE], 1);
    how.scale = isnan(how.scale) ? 1 / sqrt(fmax((double)size_from_end(inputs[QUERY], 1), 1)) : how.scale;
    how.has_mask = inputs[MASK] != NULL;
    how.seed = how.dropout || source ? fresh_seed(c, inputs[QUERY]->home, source) : 0;
    bool is_plain = how.dropout < 1, is_broadcast = false;
    for (int i = 0; i < MASK; i++) {
        int64_t given = inputs[i]->numel;
        inputs[i] = as_heads(c, inputs[i], batch, size_from_end(inputs[i], 2), size_from_end(inputs[i], 1));
        is_broadcast |= inputs[i]->numel != given;
        is_plain &= inputs[i]->numel > 0;
    }
    if (how.has_mask) {
        inputs[MASK] =
            as_heads(c, is_real(inputs[MASK]->dtype) ? cast(c, inputs[MASK], inputs[QUERY]->dtype) : inputs[MASK],
                     batch, queries, keys);
        is_plain &= !c->grad || !is_tracked(inputs[MASK]);
    }
    if (failed(c))
        return &placeholder;
    tensor *result = is_plain ? by_routine(c, inputs, &how) : by_formula(c, inputs, &how, false, source);
    /* PyTorch uses the formula for these, so a program may go on to change their result in place. */
    if (is_plain && is_tracked(result) && (is_broadcast || batch.ndim != 2))
        result = cloned(c, result);
    insert_dim(c, &batch, batch.ndim, queries, 0);
    insert_dim(c, &batch, batch.ndim, width, 0);
    return batch.ndim == 4 ? result : contiguous(c, reshaped(c, result, batch.ndim, batch.shape));
}

EXPORT(attention,
       (wick_tensor query, wick_tensor key, wick_tensor values, wick_tensor mask, wick_bool is_causal, double scale,
        double p, wick_generator source),
       attention(c, ((tensor *[]){LOWERED(query), LOWERED(key), LOWERED(values), lowered(c, OPTIONAL(mask))}),
                 ((settings){scale, p, .is_causal = is_causal}), source))
