/* The distances between all rows of one matrix and all rows of another. */
#include "ops/matrix.h"

/* Differences are usually reduced as they are made. Where they cannot be deferred, this many are stored at a time. */
enum { MOST_DIFFERENCES = 1 << 23 };

/* `g` and `y` are NULL for the distances. For the gradient of `a`, they are the distances' gradient, and those. */
typedef struct row_pairs {
    tensor *a, *b, *g, *y;
    double p;
} row_pairs;

/* How a norm changes with each element of `differences`. */
static tensor *slopes(call *c, tensor *differences, tensor *norm, double p) {
    tensor *sign = apply(c, OP_SIGN, differences), *size = apply(c, OP_ABS, differences);
    if (p == 1 || isinf(p))
        return p == 1 ? sign : only_where(c, equal(c, size, norm), sign);
    tensor *is_flat = is_zero(c, differences);
    return zero_where(c, is_flat,
                      p == 2 ? divide(c, differences, norm)
                             : mul(c, sign, power(c, divide(c, size, norm), real(c, p - 1))));
}

/* Rows of `a`, against all of `b`. The differences have b's rows or their columns innermost, whichever are more. */
static tensor *for_rows(call *c, const row_pairs *all, int64_t start, int64_t count, bool by_columns) {
    int rows = all->a->ndim - 2, others = rows + 1 + by_columns, columns = rows + 2 - by_columns;
    tensor *differences = sub(c, unsqueezed(c, sliced(c, all->a, rows, start, count, 1), others), all->b);
    if (all->p == 0) { /* Unlike the norm of order 0, this count keeps NaN. */
        tensor *counts = clamp(c, apply(c, OP_CEIL, apply(c, OP_ABS, differences)), NULL, integer(c, 1));
        return drop_dims(c, sum_over(c, counts, 1U << columns), 1U << columns, false);
    }
    if (!all->g)
        return drop_dims(c, vector_norm(c, differences, 1U << columns, all->p), 1U << columns, false);
    tensor *g = unsqueezed(c, sliced(c, all->g, rows, start, count, 1), columns);
    tensor *y = unsqueezed(c, sliced(c, all->y, rows, start, count, 1), columns);
    return drop_dims(c, sum_over(c, mul(c, g, slopes(c, differences, y, all->p)), 1U << others), 1U << others, false);
}

static tensor *in_blocks(call *c, row_pairs all) {
    int dim = all.a->ndim - 2;
    int64_t rows = rows_of(all.a), fitting = all.b->numel ? MOST_DIFFERENCES / all.b->numel : rows;
    int64_t pace = fitting ? fitting : 1, count = rows > pace ? (rows + pace - 1) / pace : 1;
    bool by_columns = rows_of(all.b) > columns_of(all.b);
    tensor **blocks = call_array(c, count, sizeof *blocks);
    if (!blocks)
        return &placeholder;
    all.a = contiguous(c, all.a);
    all.b = unsqueezed(c, contiguous(c, by_columns ? swapped(c, all.b) : all.b), dim);
    for (int64_t i = 0; i < count && !failed(c); i++) {
        size_t mark = c->held_count;
        blocks[i] =
            call_keep_only(c, mark, for_rows(c, &all, i * pace, i < count - 1 ? pace : rows - i * pace, by_columns));
    }
    return count == 1 && !failed(c) ? blocks[0] : joined(c, blocks, count, dim);
}

/* The problem for the gradient of an input, which takes the place of `a`. */
static row_pairs saved_pairs(call *c, node *n, tensor *g, int input) {
    tensor *y = saved_result(c, n);
    return (row_pairs){saved_input(c, n, input), saved_input(c, n, 1 - input), input ? swapped(c, g) : g,
                       input ? swapped(c, y) : y, saved_number(c, n, 2).real};
}

enum { READS_PAIRS = READS(0) | READS(1) | READS(2) | READS_RESULT };

DERIVATIVE(cdist, READS_PAIRS, READS_PAIRS) {
    row_pairs all = saved_pairs(c, n, g, input);
    signature source = signature_like(all.a);
    return all.p == 0 ? filled(c, &source, 0) : in_blocks(c, all);
}

DERIVATIVE(euclidean, READS_PAIRS, READS_PAIRS) {
    row_pairs all = saved_pairs(c, n, g, input);
    tensor *is_same = is_zero(c, all.y),
           *pulls = zero_where(c, is_same, divide(c, all.g, where(c, is_same, integer(c, 1), all.y)));
    return sub(c, mul(c, all.a, sum_over(c, pulls, 1U << (n->result.ndim - 1))), matmul(c, pulls, all.b));
}

static tensor *euclidean(call *c, tensor *a, tensor *b) {
    dim_set columns = 1U << (a->ndim - 1);
    tensor *squares = add(c, matmul(c, times(c, a, -2), swapped(c, b)), sum_over(c, square(c, a), columns));
    squares = add(c, squares, swapped(c, sum_over(c, square(c, b), columns)));
    return apply(c, OP_SQRT, clamp(c, squares, integer(c, 0), NULL));
}

/* x with a batch that `other` broadcasts to. */
static tensor *in_common_batch(call *c, tensor *x, const tensor *other) {
    layout shape = {0};
    broadcast_with(c, &shape, &(tensor){.ndim = x->ndim - 2, .shape = x->shape});
    broadcast_with(c, &shape, &(tensor){.ndim = other->ndim - 2, .shape = other->shape});
    insert_dim(c, &shape, shape.ndim, rows_of(x), 0);
    insert_dim(c, &shape, shape.ndim, columns_of(x), 0);
    return expanded(c, wide(c, x), shape.ndim, shape.shape);
}

static tensor *cdist(call *c, tensor *a, tensor *b, double p, bool by_product) {
    if (!require_matrices(c, a) || !require_matrices(c, b) || !require_real(c, a) || !require_same_dtype(c, a, b) ||
        !require_same_device(c, a, b) ||
        !REQUIRE(c, p >= 0, WICK_ERROR_ARGUMENT, "p must be at least 0, but is %g", p) ||
        !REQUIRE(c, columns_of(a) == columns_of(b), WICK_ERROR_SHAPE,
                 "the shapes %s and %s have rows of different lengths", SHAPE_OF(a), SHAPE_OF(b)))
        return &placeholder;
    tensor *left = in_common_batch(c, a, b), *right = in_common_batch(c, b, a);
    if (failed(c))
        return &placeholder;
    /* With no columns the product gives zeros, as every norm should. */
    by_product = (by_product && p == 2) || !columns_of(a);
    tensor *y = DERIVED(c, by_product ? &euclidean_rule : &cdist_rule,
                        by_product ? euclidean(c, left, right) : in_blocks(c, (row_pairs){left, right, .p = p}), left,
                        right, real(c, p));
    return cast(c, y, a->dtype);
}

EXPORT(cdist, (wick_tensor a, wick_tensor b, double p, wick_bool by_product),
       cdist(c, RAISED(a), RAISED(b), p, by_product))
